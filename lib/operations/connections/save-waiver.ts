import { z } from 'zod';
import { addWaiver } from '@/lib/catalog/waivers';
import { defineOperation } from '@/lib/operations/define';
import { requireKnownTool } from './describe-connection';
import { rowId, ruleFields, toolKey } from './fields';

const minutesInYear = 365 * 24 * 60;

export const saveWaiver = defineOperation({
  route: 'POST /connections/{id}/waivers',
  summary: 'Let one agent go without some cards of one tool. No waiver covers a `delete` or `access` call',
  permission: 'admin.integrations.manage',
  input: toolKey.extend({
    agentId: rowId,
    category: z.enum(['send', 'unknown']),
    conditions: ruleFields.shape.conditions.describe('At least one for `send`'),
    dailyLimit: z.int().min(1).max(1_000_000).optional().describe('Calls a day, in UTC. Needed for `send`'),
    minutes: z.int().min(1).max(minutesInYear).optional().describe('How long it lasts. Needed for `unknown`'),
  }),
  async run(context, { id: connectionId, dailyLimit = null, minutes, ...terms }) {
    requireKnownTool(context, connectionId, terms.remoteName);
    const expiresAt = minutes ? Date.now() + minutes * 60_000 : null;
    return context.db.transact((tx) => addWaiver(tx, context.actor, { ...terms, connectionId, dailyLimit, expiresAt }));
  },
});
