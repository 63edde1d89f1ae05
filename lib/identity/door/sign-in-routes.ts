import { z } from 'zod';
import { emailSchema } from '@/lib/identity/fields';
import { Fault } from '@/lib/policy/fault';
import { signedInPerson } from './signed-in';
import { addressOf, forwardAs, limitGuesses, type Routes, readForm } from './visit';

const credentials = z.object({ email: emailSchema, password: z.string() });
const secondFactor = z.object({ code: z.string().trim() });

export const signInRoutes: Routes = {
  async 'POST /api/auth/sign-in/email'(visit) {
    const form = readForm(visit, credentials);
    await visit.db.prisma.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    const allowances = [
      { key: `password of ${form.email} from ${addressOf(visit)}`, max: 10 },
      { key: `password of ${form.email}`, max: 50 },
    ];
    return limitGuesses(visit, allowances, () => forwardAs(visit, '/sign-in/email', form));
  },

  async 'POST /api/auth/sign-in/code'(visit) {
    const { code } = readForm(visit, secondFactor);
    // With a session, better-auth would take the code as turning two-factor on, around the log.
    if (await signedInPerson(visit)) throw new Fault('conflict', 'You are already signed in.');
    const digits = code.replaceAll(' ', '');
    return limitGuesses(visit, [], () =>
      /^\d{6}$/.test(digits)
        ? forwardAs(visit, '/two-factor/verify-totp', { code: digits })
        : forwardAs(visit, '/two-factor/verify-backup-code', { code }),
    );
  },

  'POST /api/auth/sign-out': (visit) => forwardAs(visit, '/sign-out', {}),
};
