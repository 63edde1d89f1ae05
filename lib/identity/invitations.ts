import type { Transaction } from '@/lib/db/database';
import type { Invitation } from '@/lib/db/generated/client';
import { dayMs } from '@/lib/policy/durations';
import { Fault } from '@/lib/policy/fault';
import { hashKey } from './keys';
import { addPerson } from './people';

export const invitationLifeMs = 7 * dayMs;

export async function findInvitation({ prisma }: Pick<Transaction, 'prisma'>, key: string): Promise<Invitation> {
  const where = { keyHash: hashKey(key), expiresAt: { gt: new Date() } };
  const invitation = await prisma.invitation.findFirst({ where });
  if (!invitation) {
    throw new Fault('not-found', 'This invitation was used, withdrawn or has expired. Ask an owner for a new one.');
  }
  return invitation;
}

export const acceptInvitation = (tx: Transaction, { email, role, connectionIds }: Invitation, name: string) =>
  addPerson(tx, { name, email, role, connectionIds }, 'an invitation');
