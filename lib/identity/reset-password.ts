import { recordChange } from '@/lib/audit/record-change';
import type { Database, Transaction } from '@/lib/db/database';
import type { Person } from '@/lib/db/generated/client';
import type { Principal } from '@/lib/policy/admission/authorize';
import { hourMs } from '@/lib/policy/durations';
import { Fault } from '@/lib/policy/fault';
import { toPrincipal } from '@/lib/view/principals';
import { hashKey, mintKey } from './keys';

interface ResetRequest {
  person: Person;
  actor: Principal | 'system';
  sponsorId: string | null;
  publicUrl: string;
}

/** Makes a one-time link that sets a new password. It replaces any earlier one. */
export async function issueResetLink(tx: Transaction, { person, actor, sponsorId, publicUrl }: ResetRequest) {
  const { key, keyHash } = mintKey('link');
  const reset = { keyHash, sponsorId, expiresAt: new Date(Date.now() + hourMs) };
  const where = { personId: person.id };
  await tx.prisma.passwordReset.upsert({ where, create: { ...where, ...reset }, update: reset });
  await recordChange(tx, {
    actor,
    action: 'person.reset-link-issued',
    subject: person.email,
    summary: `Made a password reset link for ${person.name}`,
  });
  return { link: `${publicUrl}/reset-password?token=${key}`, expiresAt: reset.expiresAt.toISOString() };
}

/** `gatehouse reset-password`: returns what it prints. */
export const resetPassword = (db: Database, email: string, publicUrl: string): Promise<string> =>
  db.transact(async (tx) => {
    const person = await tx.prisma.person.findUnique({ where: { email: email.trim().toLowerCase() } });
    if (!person) throw new Fault('not-found', `Nobody here has the email address ${JSON.stringify(email)}.`);
    const { link } = await issueResetLink(tx, { person, actor: 'system', sponsorId: null, publicUrl });
    return `Open this link within an hour to set a new password for ${person.email}. It works once.\n${link}`;
  });

export async function findPersonToReset({ prisma }: Pick<Transaction, 'prisma'>, key: string): Promise<Person> {
  const passwordReset = { keyHash: hashKey(key), expiresAt: { gt: new Date() } };
  const person = await prisma.person.findFirst({ where: { passwordReset } });
  if (!person)
    throw new Fault(
      'not-found',
      'This link was used or has expired. Ask an owner for a new one, or run "gatehouse reset-password".',
    );
  return person;
}

/** It is also the way back in after a lost phone, so two-factor goes, along with every session. */
export async function completeReset(tx: Transaction, person: Person): Promise<Person> {
  const all = { deleteMany: {} };
  await tx.prisma.person.update({
    where: { id: person.id },
    data: { twoFactorEnabled: false, twoFactors: all, sessions: all, passwordReset: { delete: true } },
  });
  await recordChange(tx, {
    actor: toPrincipal('person', person),
    action: 'person.password-reset',
    subject: person.email,
    summary: `${person.name} set a new password through a reset link`,
  });
  tx.announce({ topic: 'settings' });
  return person;
}
