import { randomUUID } from 'node:crypto';
import { recordChange } from '@/lib/audit/record-change';
import type { Transaction } from '@/lib/db/database';
import type { Person, Prisma } from '@/lib/db/generated/client';
import type { Principal, Role } from '@/lib/policy/admission/authorize';
import { Fault } from '@/lib/policy/fault';
import { builtInOwner, storedScope, toPrincipal } from '@/lib/view/principals';

/** Every change to who may do what takes this first, so that what it checks stays true until it commits. */
export async function lockPeople({ prisma }: Transaction): Promise<void> {
  await prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('gatehouse.people'))`;
}

/**
 * Takes the lock for an owner, who may have been removed while their request waited for it.
 * Returns the person behind the request; null when that is the built-in owner.
 */
export async function lockPeopleAs(tx: Transaction, actor: Principal): Promise<string | null> {
  await lockPeople(tx);
  if (actor.id === builtInOwner.id) return null;
  const where = { id: actor.id, role: 'owner' };
  if (await tx.prisma.person.count({ where })) return actor.id;
  const token = await tx.prisma.adminToken.findFirst({ where });
  if (!token) throw new Fault('forbidden', 'You are no longer an owner.');
  return token.sponsorId;
}

export const hasOwner = async (prisma: Prisma.TransactionClient): Promise<boolean> =>
  (await prisma.person.count({ where: { role: 'owner' } })) > 0;

export async function findPerson({ prisma }: Transaction, id: string): Promise<Person> {
  const person = await prisma.person.findUnique({ where: { id } });
  if (!person) throw new Fault('not-found', 'There is no such person. They may have been removed.');
  return person;
}

export async function requireFreeEmail({ prisma }: Transaction, email: string): Promise<void> {
  if (await prisma.person.count({ where: { email } })) throw new Fault('conflict', `${email} already has an account.`);
}

/** A role as it is stored. Only an approver is ever limited to some connections. */
export function storedRole({ role, connectionIds }: { role: Role; connectionIds: string[] | null }) {
  if (role !== 'approver' && connectionIds) {
    throw new Fault('invalid-input', `connectionIds: only an approver can be limited to connections, not an ${role}.`);
  }
  return { role, connectionIds: storedScope.write(connectionIds) };
}

export type NewPerson = Pick<Person, 'name' | 'email' | 'role' | 'connectionIds'>;

export async function addPerson(tx: Transaction, fields: NewPerson, through: string): Promise<Person> {
  await requireFreeEmail(tx, fields.email);
  const person = await tx.prisma.person.create({ data: { ...fields, id: randomUUID() } });
  await tx.prisma.invitation.deleteMany({ where: { email: person.email } });
  await recordChange(tx, {
    actor: toPrincipal('person', person),
    action: 'person.joined',
    subject: person.email,
    summary: `${person.name} joined as ${person.role}, through ${through}`,
  });
  tx.announce({ topic: 'settings' });
  return person;
}

export async function setPassword({ prisma }: Transaction, personId: string, passwordHash: string): Promise<void> {
  const account = { providerId: 'credential', accountId: personId };
  await prisma.account.upsert({
    where: { providerId_accountId: account },
    create: { ...account, id: randomUUID(), userId: personId, password: passwordHash },
    update: { password: passwordHash },
  });
}

/** Before an owner is removed or demoted: keeps the last one, and ends every way back in that they have seen. */
export async function endOwnership({ prisma }: Transaction, person: Person): Promise<void> {
  if (person.role !== 'owner') return;
  if (!(await prisma.person.count({ where: { role: 'owner', id: { not: person.id } } }))) {
    throw new Fault('conflict', `${person.name} is the last owner. Make someone else an owner first.`);
  }
  const where = { sponsorId: person.id };
  await prisma.adminToken.deleteMany({ where });
  await prisma.invitation.deleteMany({ where });
  await prisma.passwordReset.deleteMany({ where });
}
