import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { idSchema } from '@/lib/identity/fields';
import { lockPeopleAs } from '@/lib/identity/people';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';

export const withdrawInvitation = defineOperation({
  route: 'DELETE /invitations/{id}',
  summary: 'Withdraw an invitation, so that its link no longer works.',
  permission: 'admin.people.manage',
  input: z.strictObject({ id: idSchema }),
  run: ({ db, actor }, { id }) =>
    db.transact(async (tx) => {
      await lockPeopleAs(tx, actor);
      if (!(await tx.prisma.invitation.count({ where: { id } }))) {
        throw new Fault('not-found', 'There is no such invitation. It may have been accepted.');
      }
      const { email } = await tx.prisma.invitation.delete({ where: { id } });
      const summary = `Withdrew the invitation of ${email}`;
      await recordChange(tx, { actor, action: 'invitation.withdrawn', subject: email, summary });
      tx.announce({ topic: 'settings' });
      return { id };
    }),
});
