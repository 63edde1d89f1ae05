import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { nameSchema, roleFields } from '@/lib/identity/fields';
import { mintKey } from '@/lib/identity/keys';
import { lockPeopleAs, storedRole } from '@/lib/identity/people';
import { defineOperation } from '@/lib/operations/define';

export const createAdminToken = defineOperation({
  route: 'POST /admin-tokens',
  summary: 'Create a token for this API, with a role. It is shown only in this answer.',
  permission: 'admin.people.manage',
  input: z.strictObject({ name: nameSchema, ...roleFields }),
  output: z.object({ id: z.string(), token: z.string() }),
  run: ({ db, actor }, { name, ...role }) =>
    db.transact(async (tx) => {
      const sponsorId = await lockPeopleAs(tx, actor);
      const { key, ...credential } = mintKey('admin');
      const id = randomUUID();
      await tx.prisma.adminToken.create({ data: { id, name, sponsorId, ...credential, ...storedRole(role) } });
      await recordChange(tx, {
        actor,
        action: 'admin-token.created',
        subject: name,
        summary: `Created the admin token ${name}, as an ${role.role}`,
        details: role,
      });
      tx.announce({ topic: 'settings' });
      return { id, token: key };
    }),
});
