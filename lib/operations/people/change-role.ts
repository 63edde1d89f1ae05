import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { idSchema, roleFields } from '@/lib/identity/fields';
import { endOwnership, findPerson, lockPeopleAs, storedRole } from '@/lib/identity/people';
import { defineOperation } from '@/lib/operations/define';
import { readRole } from '@/lib/view/principals';

export const changeRole = defineOperation({
  route: 'PUT /people/{id}/role',
  summary: 'Set a person’s role. When an owner is demoted, their agents stop and their admin tokens end.',
  permission: 'admin.people.manage',
  input: z.strictObject({ id: idSchema, ...roleFields }),
  run: ({ db, actor }, { id, ...next }) =>
    db.transact(async (tx) => {
      await lockPeopleAs(tx, actor);
      const person = await findPerson(tx, id);
      if (next.role !== 'owner') await endOwnership(tx, person);
      await tx.prisma.person.update({ where: { id }, data: storedRole(next) });
      await recordChange(tx, {
        actor,
        action: 'person.role-changed',
        subject: person.email,
        summary: `Made ${person.name} an ${next.role}`,
        details: { from: readRole(person), to: next },
      });
      tx.announce({ topic: 'view' });
      return { id };
    }),
});
