import type { Transaction } from '@/lib/db/database';
import type { Person } from '@/lib/db/generated/client';
import { Fault } from '@/lib/policy/fault';
import type { Visit } from './visit';

type Visitor = Pick<Visit, 'auth' | 'db' | 'headers'>;

/** In its last moments a session can only draw a page. */
const lastMomentsMs = 10_000;

/** Read afresh for each request, so that a removal or a new role holds at once. */
export async function signedInPerson({ auth, db, headers }: Visitor, use?: 'page'): Promise<Person | null> {
  const { session } = (await auth.api.getSession({ headers })) ?? {};
  if (!session || (use !== 'page' && session.expiresAt.getTime() - Date.now() <= lastMomentsMs)) return null;
  return db.prisma.person.findUnique({ where: { id: session.userId } });
}

export async function requirePerson(visitor: Visitor): Promise<Person> {
  const person = await signedInPerson(visitor);
  if (!person) throw new Fault('unauthenticated', 'You are signed out. Sign in, then try again.');
  return person;
}

/**
 * Runs a change that may replace the visitor's session, and leaves the old one its last moments. An open page can
 * refresh before the new cookie arrives, and sending it to sign in would lose the backup codes that it is about to show.
 */
export async function bridgeSessions<T>(visitor: Visitor, tx: Transaction, change: () => Promise<T>): Promise<T> {
  const { session } = (await visitor.auth.api.getSession({ headers: visitor.headers })) ?? {};
  const result = await change();
  if (session) {
    const { id, token, userId } = session;
    const data = { id, token, userId, expiresAt: new Date(Date.now() + lastMomentsMs) };
    await tx.prisma.session.createMany({ data, skipDuplicates: true });
  }
  return result;
}
