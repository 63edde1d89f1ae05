import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { readRole } from '@/lib/view/principals';

export const listInvitations = defineOperation({
  route: 'GET /invitations',
  summary: 'List the invitations that are still open.',
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db }) {
    const where = { expiresAt: { gt: new Date() } };
    const rows = await db.prisma.invitation.findMany({ where, orderBy: { expiresAt: 'asc' } });
    const items = rows.map((row) => ({
      id: row.id,
      email: row.email,
      ...readRole(row),
      expiresAt: row.expiresAt.toISOString(),
    }));
    return { items, nextCursor: null };
  },
});
