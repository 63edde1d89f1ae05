import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { authorize } from '@/lib/policy/admission/authorize';
import { visibleTo } from './approval-item';
import { withStatus } from './list-approvals';

export const getAttention = defineOperation({
  route: 'GET /attention',
  summary: 'Count what needs a person now',
  permission: 'approvals.read',
  input: z.strictObject({}),
  async run(context) {
    const { db, view, catalog, actor } = context;
    const snapshot = view.latest();
    const seesAll = authorize(actor, 'console.read').allowed;
    const connections = seesAll ? [...snapshot.connections.values()].filter(({ enabled }) => enabled) : [];
    const cards = await db.prisma.approval.groupBy({
      by: 'status',
      where: { ...visibleTo(context), OR: [withStatus('pending'), withStatus('approved')] },
      _count: true,
    });
    const count = (status: string) => cards.find((group) => group.status === status)?._count ?? 0;
    return {
      pendingCards: count('pending'),
      approvedNotRun: count('approved'),
      changedTools: connections
        .flatMap(({ refusals }) => [...refusals.values()])
        .filter((reason) => reason === 'definition-changed').length,
      withheldResults: seesAll
        ? await db.prisma.keptResult.count({ where: { state: 'withheld', expiresAt: { gt: new Date() } } })
        : 0,
      connectionsDown: connections.filter(({ id }) => ['down', 'needs-sign-in'].includes(catalog.status(id))).length,
      paused: snapshot.paused,
    };
  },
});
