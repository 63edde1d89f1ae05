import { z } from 'zod';
import { connectionIdSchema, remoteNameSchema } from '@/lib/policy/admission/tool-id';
import { ownerRuleSchema } from '@/lib/policy/classifier/rules';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { connectionLimitsSchema, limits } from '@/lib/policy/limits';
import { cleanText } from '@/lib/policy/text';
import { transportSchema } from '@/lib/policy/transport';

export const connectionKey = z.strictObject({ id: connectionIdSchema });

export const toolKey = connectionKey.extend({ remoteName: remoteNameSchema });

export const rowId = z.uuid();

export const reportId = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);

export const ruleFields = toolKey.extend({
  ruleId: rowId.optional(),
  mode: ownerRuleSchema.shape.mode,
  conditions: ownerRuleSchema.shape.conditions.default([]),
});

/** An allowlist may hold a name that no valid tool has, and the report then says so. It must only be storable. */
export const toolName = z
  .string()
  .min(1)
  .max(512)
  .refine((name) => name.isWellFormed() && !name.includes('\0'), 'must be text, without NUL characters');

export const toolNames = z.array(toolName).max(limits.advertisedTools);

/** Passed on as it came: a record schema would drop a key named `__proto__`. */
export const callArguments = z
  .unknown()
  .refine(isJsonObject, 'must be an object')
  .meta({ type: 'object' }) as z.ZodType<JsonObject, JsonObject>;

export const connectionSettings = z.strictObject({
  ...connectionLimitsSchema.partial().shape,
  label: z
    .string()
    .max(80)
    .overwrite((label) => cleanText(label).replace(/\s+/g, ' ').trim())
    .min(1)
    .optional(),
  enabled: z.boolean().optional(),
  paused: z.boolean().optional(),
  perAgent: z.boolean().optional().describe('One upstream for each agent, for a server that keeps state'),
  transport: transportSchema.optional().describe('A mask that is sent back keeps the stored value'),
  secrets: z
    .record(z.string(), z.boolean())
    .optional()
    .describe('Overrides which fields are secret: "env.NAME", "headers.NAME", "args.INDEX" or "url"'),
});

export const connectionStateSchema = z.object({
  id: z.string(),
  status: z.enum(['connecting', 'connected', 'down', 'off', 'needs-sign-in']),
  error: z.string().optional(),
  since: z.iso.datetime().optional(),
});
