import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { emailSchema, roleFields } from '@/lib/identity/fields';
import { invitationLifeMs } from '@/lib/identity/invitations';
import { mintKey } from '@/lib/identity/keys';
import { lockPeopleAs, requireFreeEmail, storedRole } from '@/lib/identity/people';
import { defineOperation } from '@/lib/operations/define';

export const invitePerson = defineOperation({
  route: 'POST /invitations',
  summary: 'Make a one-time invitation link, good for 7 days. It replaces an earlier one for that address.',
  permission: 'admin.people.manage',
  input: z.strictObject({ email: emailSchema, ...roleFields }),
  output: z.object({ id: z.string(), link: z.url(), expiresAt: z.iso.datetime() }),
  run: ({ db, actor, publicUrl }, { email, ...role }) =>
    db.transact(async (tx) => {
      const sponsorId = await lockPeopleAs(tx, actor);
      await requireFreeEmail(tx, email);
      const { key, keyHash } = mintKey('link');
      const expiresAt = new Date(Date.now() + invitationLifeMs);
      const id = randomUUID();
      await tx.prisma.invitation.deleteMany({ where: { email } });
      await tx.prisma.invitation.create({ data: { id, email, keyHash, sponsorId, expiresAt, ...storedRole(role) } });
      await recordChange(tx, {
        actor,
        action: 'invitation.created',
        subject: email,
        summary: `Invited ${email} as an ${role.role}`,
        details: role,
      });
      tx.announce({ topic: 'settings' });
      return { id, link: `${publicUrl}/invite?token=${key}`, expiresAt: expiresAt.toISOString() };
    }),
});
