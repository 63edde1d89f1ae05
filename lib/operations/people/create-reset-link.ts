import { z } from 'zod';
import { idSchema } from '@/lib/identity/fields';
import { findPerson, lockPeopleAs } from '@/lib/identity/people';
import { issueResetLink } from '@/lib/identity/reset-password';
import { defineOperation } from '@/lib/operations/define';

export const createResetLink = defineOperation({
  route: 'POST /people/{id}/reset-link',
  summary: 'Make a one-time link with which a person sets a new password. Using it also turns their two-factor off.',
  permission: 'admin.people.manage',
  input: z.strictObject({ id: idSchema }),
  output: z.object({ link: z.url(), expiresAt: z.iso.datetime() }),
  run: ({ db, actor, publicUrl }, { id }) =>
    db.transact(async (tx) => {
      const sponsorId = await lockPeopleAs(tx, actor);
      return issueResetLink(tx, { person: await findPerson(tx, id), actor, sponsorId, publicUrl });
    }),
});
