import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { defineOperation } from '@/lib/operations/define';
import { findKeptResult, toKeptResultItem } from './kept-result-item';

export const revealResult = defineOperation({
  route: 'POST /results/{callId}/reveal',
  summary: 'Read a kept result as it was before screening. This is logged',
  permission: 'results.reveal',
  input: z.strictObject({ callId: z.string() }),
  async run(context, { callId }) {
    const { db, actor } = context;
    const row = await findKeptResult(context, callId);
    const { connectionId, agentId, toolId } = row;
    const { original } = await db.transact(async (tx) => {
      const summary = `Read the unscreened result of a call to ${toolId}`;
      await recordChange(tx, { actor, action: 'result.revealed', subject: callId, summary, connectionId, agentId });
      return tx.prisma.keptResult.findUniqueOrThrow({ where: { callId }, select: { original: true } });
    });
    return { ...toKeptResultItem(context, row), original: JSON.parse(db.cipher.open(original ?? '')) as string };
  },
});
