import { z } from 'zod';
import { providerId } from '@/lib/identity/single-sign-on';
import { defineOperation } from '@/lib/operations/define';
import { readRole } from '@/lib/view/principals';

export const listPeople = defineOperation({
  route: 'GET /people',
  summary: 'List the people who can sign in, with how many agents act for each.',
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db }) {
    const people = await db.prisma.person.findMany({
      include: { accounts: { select: { providerId: true } } },
      orderBy: { createdAt: 'asc' },
    });
    const held = await db.prisma.agent.groupBy({ by: ['holderId'], where: { revokedAt: null }, _count: true });
    const agentCounts = new Map(held.map(({ holderId, _count }) => [holderId, _count]));
    const items = people.map((person) => ({
      id: person.id,
      name: person.name,
      email: person.email,
      ...readRole(person),
      twoFactor: person.twoFactorEnabled,
      singleSignOn: person.accounts.some((account) => account.providerId === providerId),
      agents: agentCounts.get(person.id) ?? 0,
      createdAt: person.createdAt.toISOString(),
    }));
    return { items, nextCursor: null };
  },
});
