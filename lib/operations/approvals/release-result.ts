import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';
import { findKeptResult, toKeptResultItem } from './kept-result-item';

export const releaseResult = defineOperation({
  route: 'POST /results/{callId}/release',
  summary: 'Let the agent collect a withheld result, still redacted and enveloped',
  permission: 'results.reveal',
  input: z.strictObject({ callId: z.string() }),
  async run(context, { callId }) {
    const { db, actor } = context;
    const row = await findKeptResult(context, callId);
    const { connectionId, agentId, toolId } = row;
    const data = { state: 'released', releasedBy: actor.name };
    await db.transact(async (tx) => {
      const { count } = await tx.prisma.keptResult.updateMany({ where: { callId, state: 'withheld' }, data });
      if (count === 0) throw new Fault('conflict', 'This result is not being withheld.');
      const summary = `Released the withheld result of a call to ${toolId}`;
      await recordChange(tx, { actor, action: 'result.released', subject: callId, summary, connectionId, agentId });
      tx.announce({ topic: 'result', id: callId });
    });
    return toKeptResultItem(context, { ...row, ...data });
  },
});
