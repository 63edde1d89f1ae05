import { z } from 'zod';
import { noSuchConnection } from '@/lib/catalog/read-connection';
import { defineOperation } from '@/lib/operations/define';
import { connectionIdSchema } from '@/lib/policy/admission/tool-id';
import { Fault } from '@/lib/policy/fault';
import { screenNames } from '@/lib/policy/results/finding';
import { requestSettingsSchema, withRequestSettings } from '@/lib/policy/results/request-settings';
import { screenText } from '@/lib/policy/results/screen-text';

export const screen = defineOperation({
  route: 'POST /screen',
  summary: "Screen a host application's own text: a user's input, a tool's result or a final answer. Stores nothing.",
  permission: 'console.read',
  input: z.strictObject({
    stage: z.enum(['input', 'output', 'tool-result']),
    text: z.string(),
    toolName: z.string().optional(),
    server: z.string().optional(),
    arguments: z.unknown().optional(),
    framed: z.boolean().optional(),
    isError: z.boolean().optional(),
    connectionId: connectionIdSchema.optional().describe("Use this connection's settings in place of the global ones."),
    ...requestSettingsSchema.shape,
  }),
  output: z.object({
    action: z.enum(['pass', 'redact', 'flag', 'refuse']),
    text: z.string(),
    findings: z.array(z.object({ screen: z.enum(screenNames), rule: z.string() })),
    matches: z.array(z.object({ screen: z.enum(screenNames), rule: z.string(), start: z.int(), end: z.int() })),
  }),
  async run({ view }, input) {
    const snapshot = view.current();
    if (!snapshot) throw new Fault('unavailable', 'The screen settings cannot be read right now. Try again shortly.');
    const stored = input.connectionId ? snapshot.connections.get(input.connectionId) : snapshot;
    if (!stored) throw noSuchConnection(input.connectionId ?? '');
    const { action, text, findings } = screenText(input, withRequestSettings(stored.screens, input));
    return {
      action,
      text,
      findings: findings.map(({ screen, rule }) => ({ screen, rule })),
      matches: findings.filter(({ start }) => start !== undefined),
    };
  },
});
