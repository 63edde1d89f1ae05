import type { Database, Transaction } from '@/lib/db/database';
import { Fault } from '@/lib/policy/fault';
import { isSameKey, keyPrefixes } from './keys';
import { hasOwner } from './people';

// Derived rather than stored, so that every instance and every restart prints the same link.
// It works once, because there is an owner ever after.
const setupKey = (db: Database) => keyPrefixes.link + db.cipher.key('setup-link').toString('hex');

export const setupLink = async (db: Database, publicUrl: string): Promise<string | undefined> =>
  (await hasOwner(db.prisma)) ? undefined : `${publicUrl}/setup?token=${setupKey(db)}`;

export async function requireSetupKey(db: Database, { prisma }: Pick<Transaction, 'prisma'>, key: string) {
  if (await hasOwner(prisma)) throw new Fault('conflict', 'This Gatehouse already has an owner. Sign in instead.');
  if (!isSameKey(key, setupKey(db))) {
    throw new Fault('forbidden', 'This is not the set-up link. Open the whole link that Gatehouse printed at start.');
  }
}
