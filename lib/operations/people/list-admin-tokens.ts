import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { readRole } from '@/lib/view/principals';

export const listAdminTokens = defineOperation({
  route: 'GET /admin-tokens',
  summary: 'List the admin tokens, without their values.',
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db }) {
    const rows = await db.prisma.adminToken.findMany({ include: { sponsor: true }, orderBy: { createdAt: 'desc' } });
    const items = rows.map((row) => ({
      id: row.id,
      name: row.name,
      ...readRole(row),
      keyHint: row.keyHint,
      sponsorName: row.sponsor?.name ?? null,
      createdAt: row.createdAt.toISOString(),
    }));
    return { items, nextCursor: null };
  },
});
