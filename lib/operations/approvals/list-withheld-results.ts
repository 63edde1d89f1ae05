import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { forOwners, toKeptResultItem } from './kept-result-item';

export const listWithheldResults = defineOperation({
  route: 'GET /results',
  summary: 'List results that were withheld, or redacted after a write, newest first',
  permission: 'console.read',
  input: z.strictObject({ limit: z.coerce.number().int().min(1).max(1000).optional(), cursor: z.guid().optional() }),
  async run(context, { limit = 50, cursor }) {
    const rows = await context.db.prisma.keptResult.findMany({
      where: { ...forOwners(), callId: { lt: cursor } },
      omit: { sealed: true, original: true },
      // Call ids sort by time.
      orderBy: { callId: 'desc' },
      take: limit + 1,
    });
    const items = rows.slice(0, limit).map((row) => toKeptResultItem(context, row));
    return { items, nextCursor: rows.length > limit ? (items.at(-1)?.callId ?? null) : null };
  },
});
