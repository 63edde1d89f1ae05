import { recordChange } from '@/lib/audit/record-change';
import { touchConnection } from '@/lib/catalog/touch-connection';
import { defineOperation } from '@/lib/operations/define';
import { toolId } from '@/lib/policy/admission/tool-id';
import { Fault } from '@/lib/policy/fault';
import { connectionKey, rowId } from './fields';

export const removeRule = defineOperation({
  route: 'DELETE /connections/{id}/rules/{ruleId}',
  summary: 'Remove a rule',
  permission: 'admin.integrations.manage',
  input: connectionKey.extend({ ruleId: rowId }),
  run: ({ db, actor }, { id: connectionId, ruleId: id }) =>
    db.transact(async (tx) => {
      await touchConnection(tx, connectionId);
      const rule = await tx.prisma.rule.findFirst({ where: { id, connectionId } });
      if (!rule) throw new Fault('not-found', 'There is no such rule.');
      await tx.prisma.rule.delete({ where: { id } });
      const [subject, summary] = [
        toolId(connectionId, rule.remoteName),
        `Removed a rule for ${rule.remoteName}: ${rule.mode}`,
      ];
      await recordChange(tx, { actor, action: 'rule.removed', subject, connectionId, summary });
      return { id };
    }),
});
