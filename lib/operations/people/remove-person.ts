import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { idSchema } from '@/lib/identity/fields';
import { endOwnership, findPerson, lockPeopleAs } from '@/lib/identity/people';
import { defineOperation } from '@/lib/operations/define';

export const removePerson = defineOperation({
  route: 'DELETE /people/{id}',
  summary: 'Remove a person. Their sessions and admin tokens end, and their agents stop at the next call.',
  permission: 'admin.people.manage',
  input: z.strictObject({ id: idSchema }),
  run: ({ db, actor }, { id }) =>
    db.transact(async (tx) => {
      await lockPeopleAs(tx, actor);
      const person = await findPerson(tx, id);
      await endOwnership(tx, person);
      await tx.prisma.person.delete({ where: { id } });
      await recordChange(tx, {
        actor,
        action: 'person.removed',
        subject: person.email,
        summary: `Removed ${person.name}, who was an ${person.role}`,
      });
      tx.announce({ topic: 'view' });
      return { id };
    }),
});
