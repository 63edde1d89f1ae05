import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';

export const listDeliveries = defineOperation({
  route: 'GET /deliveries',
  summary: 'List the notifications of the last seven days and how each fared, newest first',
  permission: 'console.read',
  input: z.strictObject({ limit: z.coerce.number().int().min(1).max(1000).default(25), cursor: z.uuid().optional() }),
  async run({ db }, { limit, cursor }) {
    const rows = await db.prisma.delivery.findMany({
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
      include: { channel: { select: { name: true } } },
      cursor: cursor ? { id: cursor } : undefined,
      take: limit + 1,
    });
    const items = rows
      .slice(0, limit)
      .map(({ id, channelId, channel, kind, title, status, attempts, error, ...row }) => ({
        id,
        channelId,
        channelName: channel.name,
        kind,
        title,
        status,
        attempts,
        error,
        at: row.createdAt.toISOString(),
        nextAttemptAt: status === 'pending' ? row.dueAt.toISOString() : null,
      }));
    return { items, nextCursor: rows[limit]?.id ?? null };
  },
});
