import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { transactWithAuth } from '@/lib/identity/auth';
import { passwordSchema } from '@/lib/identity/fields';
import { toPrincipal } from '@/lib/view/principals';
import { bridgeSessions, requirePerson } from './signed-in';
import { forwardAs, limitGuesses, type Route, type Routes, readForm } from './visit';

const confirmation = z.object({ password: z.string() });

/** A change that a signed-in person makes to their own sign-in. better-auth makes it, inside our transaction. */
const accountChange =
  (path: string, form: z.ZodType<object>, action: string, deed: string): Route =>
  async (visit) => {
    const body = readForm(visit, form);
    const person = await requirePerson(visit);
    return limitGuesses(visit, [{ key: `account of ${person.id}`, max: 10 }], () =>
      transactWithAuth(visit.db, async (tx) => {
        const response = await bridgeSessions(visit, tx, () => forwardAs(visit, path, body));
        if (!response.ok) return response;
        const actor = toPrincipal('person', person);
        await recordChange(tx, { actor, action, subject: person.email, summary: `${person.name} ${deed}` });
        tx.announce({ topic: 'settings' });
        return response;
      }),
    );
  };

export const accountRoutes: Routes = {
  'POST /api/auth/account/password': accountChange(
    '/change-password',
    z
      .object({ currentPassword: z.string(), newPassword: passwordSchema })
      .transform((form) => ({ ...form, revokeOtherSessions: true })),
    'person.password-changed',
    'changed their password',
  ),
  'POST /api/auth/account/two-factor/begin': accountChange(
    '/two-factor/enable',
    confirmation,
    'person.two-factor-begun',
    'began to set up two-factor sign-in',
  ),
  'POST /api/auth/account/two-factor/confirm': accountChange(
    '/two-factor/verify-totp',
    z.object({ code: z.string().overwrite((code) => code.replaceAll(' ', '')) }),
    'person.two-factor-on',
    'turned two-factor sign-in on',
  ),
  'POST /api/auth/account/two-factor/end': accountChange(
    '/two-factor/disable',
    confirmation,
    'person.two-factor-off',
    'turned two-factor sign-in off',
  ),
  'POST /api/auth/account/two-factor/backup-codes': accountChange(
    '/two-factor/generate-backup-codes',
    confirmation,
    'person.backup-codes-replaced',
    'replaced their backup codes',
  ),
};
