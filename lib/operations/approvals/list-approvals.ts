import { z } from 'zod';
import { approvalStatuses, openStatuses } from '@/lib/approvals/approval';
import type { Prisma } from '@/lib/db/generated/client';
import { listOf } from '@/lib/operations/activity/items';
import { defineOperation } from '@/lib/operations/define';
import { approvalItemSchema, toApprovalItem, visibleTo } from './approval-item';

const filters = [...approvalStatuses, 'closed'] as const;

export function withStatus(status: (typeof filters)[number]): Prisma.ApprovalWhereInput {
  const now = new Date();
  const lapsed = { status: { in: openStatuses }, expiresAt: { lte: now } };
  if (status === 'closed') return { OR: [{ status: { notIn: openStatuses } }, lapsed] };
  if (status === 'expired') return { OR: [{ status }, lapsed] };
  return openStatuses.includes(status) ? { status, expiresAt: { gt: now } } : { status };
}

export const listApprovals = defineOperation({
  route: 'GET /approvals',
  summary: 'List cards: pending ones oldest first, any others newest first',
  permission: 'approvals.read',
  input: z.strictObject({
    status: z.enum(filters).optional().describe('`closed` is all but pending and approved.'),
    agentId: z.guid().optional(),
    limit: z.coerce.number().int().min(1).max(1000).optional(),
    cursor: z.guid().optional(),
  }),
  output: listOf(approvalItemSchema),
  async run(context, { status, agentId, limit = 100, cursor }) {
    await context.approvals.settled();
    const { approval } = context.db.prisma;
    // Oldest first, so that a card that arrives never moves the ones above it.
    const [order, past] = status === 'pending' ? (['asc', 'gt'] as const) : (['desc', 'lt'] as const);
    const last = cursor ? await approval.findUnique({ where: { id: cursor }, select: { createdAt: true } }) : null;
    if (cursor && !last) return { items: [], nextCursor: null };
    const after = last ? { OR: [{ createdAt: { [past]: last.createdAt } }, { ...last, id: { [past]: cursor } }] } : {};
    const rows = await approval.findMany({
      where: { AND: [visibleTo(context), status ? withStatus(status) : {}, { agentId }, after] },
      orderBy: [{ createdAt: order }, { id: order }],
      take: limit + 1,
    });
    const items = rows.slice(0, limit).map((row) => toApprovalItem(context, row));
    return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
  },
});
