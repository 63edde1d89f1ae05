import { recordChange } from '@/lib/audit/record-change';
import { touchConnection } from '@/lib/catalog/touch-connection';
import { defineOperation } from '@/lib/operations/define';
import { toolId } from '@/lib/policy/admission/tool-id';
import { Fault } from '@/lib/policy/fault';
import { connectionKey, rowId } from './fields';

export const removeWaiver = defineOperation({
  route: 'DELETE /connections/{id}/waivers/{waiverId}',
  summary: 'End a waiver',
  permission: 'admin.integrations.manage',
  input: connectionKey.extend({ waiverId: rowId }),
  run: ({ db, actor }, { id: connectionId, waiverId: id }) =>
    db.transact(async (tx) => {
      await touchConnection(tx, connectionId);
      const waiver = await tx.prisma.waiver.findFirst({ where: { id, connectionId } });
      if (!waiver) throw new Fault('not-found', 'There is no such waiver.');
      await tx.prisma.waiver.delete({ where: { id } });
      const { remoteName, agentId } = waiver;
      const [subject, summary] = [toolId(connectionId, remoteName), `Ended a waiver for ${remoteName}`];
      await recordChange(tx, { actor, action: 'waiver.removed', subject, connectionId, agentId, summary });
      return { id };
    }),
});
