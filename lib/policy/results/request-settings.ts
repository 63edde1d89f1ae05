import { z } from 'zod';
import type { Screens } from './compile-screens';
import { screenNames } from './finding';
import { injectionModeSchema, scopeSchema, secretsModeSchema, toolListSchema } from './screen-settings';

const chosenScreenSchema = z.union(
  [
    z.enum(screenNames),
    z.strictObject({ name: z.literal('secrets'), mode: secretsModeSchema.optional() }),
    z.strictObject({ name: z.literal('injection'), mode: injectionModeSchema.optional() }),
    z.strictObject({ name: z.literal('correspondence'), scope: scopeSchema.optional() }),
  ],
  { error: `expected one of ${screenNames.join(', ')}, alone or as { name, mode } or { name, scope }` },
);

/** What a host may set for one request. */
export const requestSettingsSchema = z.object({
  screens: z.array(chosenScreenSchema).optional(),
  passthroughTools: toolListSchema.optional(),
});

export function withRequestSettings(stored: Screens, request: z.output<typeof requestSettingsSchema>): Screens {
  const secrets = { ...stored.secrets };
  const injection = { ...stored.injection };
  const correspondence = { ...stored.correspondence };
  const screens = { secrets, injection, correspondence };
  if (request.passthroughTools) correspondence.exempt = new Set(request.passthroughTools);
  if (!request.screens) return screens;
  for (const name of screenNames) screens[name].on = false;
  for (const chosen of request.screens) {
    screens[typeof chosen === 'string' ? chosen : chosen.name].on = true;
    if (typeof chosen === 'string') continue;
    if (chosen.name === 'secrets') secrets.mode = chosen.mode ?? secrets.mode;
    else if (chosen.name === 'injection') injection.mode = chosen.mode ?? injection.mode;
    else correspondence.scope = chosen.scope ?? correspondence.scope;
  }
  return screens;
}
