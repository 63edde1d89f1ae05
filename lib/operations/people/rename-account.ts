import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { nameSchema } from '@/lib/identity/fields';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';

export const renameAccount = defineOperation({
  route: 'PATCH /account',
  summary: 'Change the signed-in person’s own name.',
  permission: 'account.own',
  input: z.strictObject({ name: nameSchema }),
  run: ({ db, actor }, { name }) =>
    db.transact(async (tx) => {
      const [person] = await tx.prisma.person.updateManyAndReturn({ where: { id: actor.id }, data: { name } });
      if (!person) throw new Fault('conflict', 'Only a person has an account; an admin token keeps its name.');
      const summary = `${actor.name} is now called ${name}`;
      await recordChange(tx, { actor, action: 'person.renamed', subject: person.email, summary });
      tx.announce({ topic: 'view' });
      return { name };
    }),
});
