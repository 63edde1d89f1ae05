import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { idSchema } from '@/lib/identity/fields';
import { lockPeopleAs } from '@/lib/identity/people';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';

export const revokeAdminToken = defineOperation({
  route: 'DELETE /admin-tokens/{id}',
  summary: 'Revoke an admin token. The agents that it created stop at the next call.',
  permission: 'admin.people.manage',
  input: z.strictObject({ id: idSchema }),
  run: ({ db, actor }, { id }) =>
    db.transact(async (tx) => {
      await lockPeopleAs(tx, actor);
      if (!(await tx.prisma.adminToken.count({ where: { id } }))) {
        throw new Fault('not-found', 'There is no such admin token. It may have been revoked.');
      }
      const { name } = await tx.prisma.adminToken.delete({ where: { id } });
      const summary = `Revoked the admin token ${name}`;
      await recordChange(tx, { actor, action: 'admin-token.revoked', subject: name, summary });
      tx.announce({ topic: 'view' });
      return { id };
    }),
});
