import { z } from 'zod';
import { moveApprovals, readCard, statusOf, waitMs } from '@/lib/approvals/approval';
import { recordChange } from '@/lib/audit/record-change';
import { addWaiver } from '@/lib/catalog/waivers';
import type { Approval } from '@/lib/db/generated/client';
import { type Context, defineOperation } from '@/lib/operations/define';
import { authorize } from '@/lib/policy/admission/authorize';
import { parseToolId } from '@/lib/policy/admission/tool-id';
import { waiverCovers } from '@/lib/policy/classifier/decide-call';
import { conditionSchema } from '@/lib/policy/classifier/rules';
import { Fault } from '@/lib/policy/fault';
import { cleanText } from '@/lib/policy/text';
import { approvalItemSchema, findVisibleApproval, toApprovalItem } from './approval-item';

const waiverSchema = z.strictObject({
  conditions: z.array(conditionSchema).max(20).optional(),
  dailyLimit: z.int().min(1).optional().describe('Needed for a send.'),
  minutes: z
    .int()
    .min(1)
    .max(7 * 24 * 60)
    .optional()
    .describe('Needed for a call of unknown effect.'),
});

export const decideApproval = defineOperation({
  route: 'POST /approvals/{id}/decision',
  summary: 'Approve or decline a pending card',
  permission: 'approvals.decide',
  input: z.strictObject({
    id: z.string(),
    decision: z.enum(['approve', 'decline']),
    note: z.string().max(2000).optional(),
    waiver: waiverSchema.optional().describe('With an approval: stop asking about calls like this one. Owners only.'),
  }),
  output: approvalItemSchema,
  async run(context, { id, decision, waiver, ...given }) {
    const { db, actor } = context;
    const card = await findVisibleApproval(context, id);
    const terms = waiver && waiverTerms(context, card, decision, waiver);
    const status = decision === 'approve' ? 'approved' : 'declined';
    const note = cleanText(given.note ?? '').trim() || null;

    const decided = await db.transact(async (tx) => {
      const now = new Date();
      const data = {
        status,
        note,
        decidedAt: now,
        decidedBy: actor.name,
        expiresAt: new Date(now.getTime() + waitMs),
      } as const;
      const moved = await moveApprovals(tx, { id, status: 'pending', expiresAt: { gt: now } }, data);
      if (moved.length === 0) {
        const current = statusOf(await tx.prisma.approval.findUniqueOrThrow({ where: { id } }));
        throw new Fault('conflict', `This card is no longer pending: it is ${current}.`);
      }
      if (terms) await addWaiver(tx, actor, terms);
      const { connectionId, agentId, toolId } = card;
      const summary = `${decision === 'approve' ? 'Approved' : 'Declined'} a call to ${toolId} by ${card.agentName}`;
      await recordChange(tx, {
        actor,
        action: `approval.${status}`,
        subject: id,
        summary,
        connectionId,
        agentId,
        details: { toolId },
      });
      return { ...card, ...data };
    });
    return toApprovalItem(context, decided);
  },
});

function waiverTerms({ db, actor }: Context, card: Approval, decision: string, waiver: z.infer<typeof waiverSchema>) {
  if (!authorize(actor, 'admin.integrations.manage').allowed)
    throw new Fault('forbidden', 'Only an owner can give a waiver.');
  if (decision !== 'approve') throw new Fault('invalid-input', 'A waiver goes with an approval.');
  const { verdict, waivable, arguments: args } = readCard(db, card);
  const { category } = verdict;
  if (!waivable || (category !== 'send' && category !== 'unknown')) {
    throw new Fault(
      'invalid-input',
      'No waiver can cover this call: it deletes, changes access, or is held by a rule.',
    );
  }
  const { conditions = [], dailyLimit = null, minutes } = waiver;
  if (!waiverCovers({ category, conditions }, verdict, args)) {
    throw new Fault(
      'invalid-input',
      'A waiver must have conditions that this very call meets, for each of its recipients.',
    );
  }
  return {
    connectionId: card.connectionId,
    remoteName: parseToolId(card.toolId)?.remoteName ?? '',
    agentId: card.agentId,
    category,
    conditions,
    dailyLimit,
    expiresAt: minutes ? Date.now() + minutes * 60_000 : null,
  };
}
