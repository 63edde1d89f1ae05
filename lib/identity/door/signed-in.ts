import type { Person } from '@/lib/db/generated/client';
import { Fault } from '@/lib/policy/fault';
import type { Visit } from './visit';

type Visitor = Pick<Visit, 'auth' | 'db' | 'headers'>;

/** Read afresh for each request, so that a removal or a new role holds at once. */
export async function signedInPerson({ auth, db, headers }: Visitor): Promise<Person | null> {
  const session = await auth.api.getSession({ headers });
  return session && db.prisma.person.findUnique({ where: { id: session.user.id } });
}

export async function requirePerson(visitor: Visitor): Promise<Person> {
  const person = await signedInPerson(visitor);
  if (!person) throw new Fault('unauthenticated', 'You are signed out. Sign in, then try again.');
  return person;
}
