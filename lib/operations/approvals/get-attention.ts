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
      _max: { createdAt: true },
    });
    const [pending, approved] = ['pending', 'approved'].map((status) => cards.find((group) => group.status === status));
    return {
      pendingCards: pending?._count ?? 0,
      newestCardAt: pending?._max.createdAt?.toISOString() ?? null,
      approvedNotRun: approved?._count ?? 0,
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
