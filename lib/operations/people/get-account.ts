import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';

export const getAccount = defineOperation({
  route: 'GET /account',
  summary: 'Who is asking: a person or an admin token, its role, and how a person signs in.',
  permission: 'account.own',
  input: z.strictObject({}),
  async run({ db, actor }) {
    const person = await db.prisma.person.findUnique({
      where: { id: actor.id },
      include: { accounts: { where: { providerId: 'credential' }, select: { id: true } } },
    });
    return {
      ...actor,
      email: person?.email ?? null,
      hasPassword: Boolean(person?.accounts.length),
      twoFactor: person?.twoFactorEnabled ?? false,
    };
  },
});
