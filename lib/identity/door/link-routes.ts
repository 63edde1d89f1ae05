import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import type { Transaction } from '@/lib/db/database';
import type { Person } from '@/lib/db/generated/client';
import { emailSchema, nameSchema, passwordSchema } from '@/lib/identity/fields';
import { acceptInvitation, findInvitation } from '@/lib/identity/invitations';
import { addPerson, lockPeople, setPassword } from '@/lib/identity/people';
import { completeReset, findPersonToReset } from '@/lib/identity/reset-password';
import { requireSetupKey } from '@/lib/identity/setup';
import { forwardAs, type Routes, readForm, type Visit } from './visit';

const link = z.object({ token: z.string() });
const resetForm = link.extend({ password: passwordSchema });
const invitationForm = resetForm.extend({ name: nameSchema });
const setupForm = invitationForm.extend({ email: emailSchema });

interface Redemption<Found> {
  password: string;
  /** Throws unless the link is good. */
  find(client: Pick<Transaction, 'prisma'>): Promise<Found>;
  use(tx: Transaction, found: Found): Promise<Person>;
}

/** Uses up a one-time link, sets the password and signs the person in. */
async function redeem<Found>(visit: Visit, { password, find, use }: Redemption<Found>): Promise<Response> {
  // Checked twice: first so that a bad link costs no slow hash, then under the lock so that only one of a race wins.
  await find(visit.db);
  const passwordHash = await hashPassword(password);
  const { email } = await visit.db.transact(async (tx) => {
    await lockPeople(tx);
    const person = await use(tx, await find(tx));
    await setPassword(tx, person.id, passwordHash);
    return person;
  });
  return forwardAs(visit, '/sign-in/email', { email, password });
}

export const linkRoutes: Routes = {
  async 'POST /api/auth/setup'(visit) {
    const { token, name, email, password } = readForm(visit, setupForm);
    return redeem(visit, {
      password,
      find: (client) => requireSetupKey(visit.db, client, token),
      use: (tx) => addPerson(tx, { name, email, role: 'owner', connectionIds: null }, 'the set-up link'),
    });
  },

  async 'POST /api/auth/invitation/read'(visit) {
    const { email, role } = await findInvitation(visit.db, readForm(visit, link).token);
    return Response.json({ email, role });
  },

  async 'POST /api/auth/invitation/accept'(visit) {
    const { token, name, password } = readForm(visit, invitationForm);
    return redeem(visit, {
      password,
      find: (client) => findInvitation(client, token),
      use: (tx, invitation) => acceptInvitation(tx, invitation, name),
    });
  },

  async 'POST /api/auth/reset/read'(visit) {
    const { email, twoFactorEnabled } = await findPersonToReset(visit.db, readForm(visit, link).token);
    return Response.json({ email, twoFactorEnabled });
  },

  async 'POST /api/auth/reset/complete'(visit) {
    const { token, password } = readForm(visit, resetForm);
    return redeem(visit, { password, find: (client) => findPersonToReset(client, token), use: completeReset });
  },
};
