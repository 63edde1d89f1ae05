import { randomUUID } from 'node:crypto';
import { recordChange } from '@/lib/audit/record-change';
import { touchConnection } from '@/lib/catalog/touch-connection';
import { defineOperation } from '@/lib/operations/define';
import { toolId } from '@/lib/policy/admission/tool-id';
import { describeConditions } from '@/lib/policy/classifier/rules';
import { Fault } from '@/lib/policy/fault';
import { requireKnownTool } from './describe-connection';
import { ruleFields } from './fields';

export const saveRule = defineOperation({
  route: 'POST /connections/{id}/rules',
  summary: 'Add a rule for a tool, or replace the one that `ruleId` names',
  permission: 'admin.integrations.manage',
  input: ruleFields,
  async run(context, { id: connectionId, ruleId, remoteName, mode, conditions }) {
    requireKnownTool(context, connectionId, remoteName);
    const id = ruleId ?? randomUUID();
    const data = { remoteName, mode, conditions: JSON.stringify(conditions) };
    await context.db.transact(async (tx) => {
      await touchConnection(tx, connectionId);
      const { count } = ruleId
        ? await tx.prisma.rule.updateMany({ where: { id, connectionId }, data })
        : await tx.prisma.rule.createMany({ data: { id, connectionId, ...data } });
      if (count === 0) throw new Fault('not-found', 'That rule was removed meanwhile.');
      await recordChange(tx, {
        actor: context.actor,
        action: 'rule.saved',
        subject: toolId(connectionId, remoteName),
        connectionId,
        summary: `Saved a rule for ${remoteName}: ${mode}`,
        details: { mode, when: describeConditions(conditions) },
      });
    });
    return { id };
  },
});
