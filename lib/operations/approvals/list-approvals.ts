import { z } from 'zod';
import { approvalStatuses, openStatuses } from '@/lib/approvals/approval';
import type { Database } from '@/lib/db/database';
import type { Prisma } from '@/lib/db/generated/client';
import { defineOperation, listOf } from '@/lib/operations/define';
import { limits } from '@/lib/policy/limits';
import { approvalItemSchema, toApprovalItem, visibleTo } from './approval-item';

const filters = [...approvalStatuses, 'closed'] as const;

export function withStatus(status: (typeof filters)[number]): Prisma.ApprovalWhereInput {
  const now = new Date();
  const lapsed = { status: { in: openStatuses }, expiresAt: { lte: now } };
  if (status === 'closed') return { OR: [{ status: { notIn: openStatuses } }, lapsed] };
  if (status === 'expired') return { OR: [{ status }, lapsed] };
  return openStatuses.includes(status) ? { status, expiresAt: { gt: now } } : { status };
}

/** One card can be as large as a request, so a page also ends at that size. It holds one card at least. */
async function asManyAsFit(db: Database, ids: string[]): Promise<string[]> {
  const rows = await db.query<{ id: string; bytes: number }>(
    'SELECT id, octet_length(sealed) AS bytes FROM "Approval" WHERE id = ANY($1)',
    [ids],
  );
  const sizes = new Map(rows.map(({ id, bytes }) => [id, bytes]));
  let bytes = 0;
  return ids.filter((id, index) => {
    bytes += sizes.get(id) ?? 0;
    return index === 0 || bytes <= limits.requestBytes;
  });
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
    const where = { AND: [visibleTo(context), status ? withStatus(status) : {}, { agentId }, after] };
    const orderBy = [{ createdAt: order }, { id: order }];
    const found = await approval.findMany({ where, orderBy, select: { id: true }, take: limit + 1 });
    const ids = await asManyAsFit(
      context.db,
      found.slice(0, limit).map(({ id }) => id),
    );
    const rows = await approval.findMany({ where: { ...where, id: { in: ids } }, orderBy });
    const items = rows.map((row) => toApprovalItem(context, row));
    return { items, nextCursor: found.length > ids.length ? (ids.at(-1) ?? null) : null };
  },
});
