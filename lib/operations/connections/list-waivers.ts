import { usesToday } from '@/lib/catalog/waivers';
import { defineOperation } from '@/lib/operations/define';
import { describeConditions } from '@/lib/policy/classifier/rules';
import { toWaiver } from '@/lib/view/stored-rules';
import { connectionOf } from './describe-connection';
import { connectionKey } from './fields';

export const listWaivers = defineOperation({
  route: 'GET /connections/{id}/waivers',
  summary: "The waivers in force for a connection's tools",
  permission: 'console.read',
  input: connectionKey,
  async run(context, { id }) {
    connectionOf(context, id);
    const now = new Date();
    const rows = await context.db.prisma.waiver.findMany({
      where: { connectionId: id, OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] },
      orderBy: { createdAt: 'asc' },
    });
    const items = rows.flatMap((row) => {
      const agent = context.view.latest().agents.get(row.agentId);
      if (!agent) return [];
      const waiver = toWaiver(row);
      return {
        ...waiver,
        remoteName: row.remoteName,
        agentName: agent.name,
        when: describeConditions(waiver.conditions),
        usesToday: usesToday(row, now.getTime()),
        expiresAt: row.expiresAt?.toISOString() ?? null,
      };
    });
    return { items, nextCursor: null };
  },
});
