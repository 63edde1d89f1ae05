import type { Rule, Waiver as WaiverRow } from '@/lib/db/generated/client';
import { type OwnerRule, ownerRuleSchema, type Waiver } from '@/lib/policy/classifier/rules';

export const toOwnerRule = ({ mode, conditions }: Rule): OwnerRule =>
  ownerRuleSchema.parse({ mode, conditions: JSON.parse(conditions) });

export const toWaiver = ({ id, agentId, category, conditions, dailyLimit, expiresAt }: WaiverRow): Waiver => ({
  id,
  agentId,
  category: category === 'send' ? 'send' : 'unknown',
  conditions: JSON.parse(conditions),
  dailyLimit,
  expiresAt: expiresAt?.getTime() ?? null,
});
