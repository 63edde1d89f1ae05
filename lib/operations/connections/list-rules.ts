import { defineOperation } from '@/lib/operations/define';
import { describeConditions } from '@/lib/policy/classifier/rules';
import { toOwnerRule } from '@/lib/view/stored-rules';
import { connectionOf } from './describe-connection';
import { connectionKey } from './fields';

export const listRules = defineOperation({
  route: 'GET /connections/{id}/rules',
  summary: "The owner's rules for a connection's tools",
  permission: 'console.read',
  input: connectionKey,
  async run(context, { id }) {
    connectionOf(context, id);
    const rows = await context.db.prisma.rule.findMany({ where: { connectionId: id }, orderBy: { createdAt: 'asc' } });
    const items = rows.map((row) => {
      const rule = toOwnerRule(row);
      return { id: row.id, remoteName: row.remoteName, ...rule, when: describeConditions(rule.conditions) };
    });
    return { items, nextCursor: null };
  },
});
