import { z } from 'zod';
import { screenNames } from './finding';
import { patternLabel } from './markers';
import { patternProblem } from './owner-pattern';

export const patternSchema = z.string().min(1).max(500);

const extraPatternSchema = z.strictObject({
  label: z.string().trim().max(40).regex(patternLabel, 'use letters, digits, spaces, "_", "." and "-"'),
  pattern: patternSchema.superRefine((pattern, context) => {
    const message = patternProblem(pattern);
    if (message) context.addIssue({ code: 'custom', message });
  }),
});

const toolSpellingSchema = z.string().trim().min(1).max(300);
export const toolListSchema = z.array(toolSpellingSchema).max(1000);
export const secretsModeSchema = z.enum(['redact', 'block']);
export const injectionModeSchema = z.enum(['refuse', 'flag']);
export const scopeSchema = z.enum(['framed', 'all']);

const screenListSchema = z.array(z.enum(screenNames));
const extraPatternsSchema = z.array(extraPatternSchema).max(50);
const tools = toolListSchema.default(() => []);

/** The global settings. What is left out has its default. */
export const screenSettingsSchema = z.strictObject({
  /** The screens that are on. */
  screens: screenListSchema.default(() => [...screenNames]),
  secrets: z
    .strictObject({
      mode: secretsModeSchema.default('redact'),
      extraPatterns: extraPatternsSchema.default(() => []),
      exemptTools: tools,
    })
    .prefault({}),
  injection: z.strictObject({ mode: injectionModeSchema.default('refuse'), exemptTools: tools }).prefault({}),
  correspondence: z.strictObject({ scope: scopeSchema.default('framed'), passthroughTools: tools }).prefault({}),
});

/** A connection's own settings. `screens` and the modes replace the global ones; patterns and tools add to them. */
export const screenOverridesSchema = z
  .strictObject({
    screens: screenListSchema,
    secrets: z
      .strictObject({ mode: secretsModeSchema, extraPatterns: extraPatternsSchema, exemptTools: toolListSchema })
      .partial(),
    injection: z.strictObject({ mode: injectionModeSchema, exemptTools: toolListSchema }).partial(),
    correspondence: z.strictObject({ scope: scopeSchema, passthroughTools: toolListSchema }).partial(),
  })
  .partial();

export type ScreenSettings = z.output<typeof screenSettingsSchema>;
export type ScreenOverrides = z.output<typeof screenOverridesSchema>;
export type ExtraPattern = z.output<typeof extraPatternSchema>;

function deepFreeze<T extends object>(value: T): T {
  for (const child of Object.values(value)) if (typeof child === 'object') deepFreeze(child);
  return Object.freeze(value);
}

export const defaultScreenSettings: ScreenSettings = deepFreeze(screenSettingsSchema.parse({}));
