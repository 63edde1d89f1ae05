import { z } from 'zod';
import { describeReport } from '@/lib/catalog/report-history';
import { defineOperation } from '@/lib/operations/define';
import { connectionOf } from './describe-connection';
import { connectionKey, reportId } from './fields';

export const listReports = defineOperation({
  route: 'GET /connections/{id}/reports',
  summary: 'The stored reports, newest first, each with its cause and what changed',
  permission: 'console.read',
  input: connectionKey.extend({
    limit: z.coerce.number().int().min(1).max(200).default(25),
    cursor: reportId.optional(),
  }),
  async run(context, { id, limit, cursor }) {
    connectionOf(context, id);
    const rows = await context.db.prisma.report.findMany({
      where: { connectionId: id, id: { lt: cursor } },
      omit: { body: true },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    const items = rows.slice(0, limit).map(describeReport);
    return { items, nextCursor: rows.length > limit ? String(items.at(-1)?.id) : null };
  },
});
