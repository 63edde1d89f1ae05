import { z } from 'zod';
import type { Database } from '@/lib/db/database';
import { defineSetting } from '@/lib/db/setting';
import type { Link } from './chain';
import { type Verification, verifyChain } from './verify-chain';

const schema = z.object({ at: z.string(), entries: z.number(), head: z.string(), problem: z.string().nullable() });

/** For display only: it is not under the chain's protection. */
export const lastVerification = defineSetting('last-verification', schema.nullable(), null);

export async function verifyAndRemember(db: Database, saved?: Link): Promise<Verification> {
  const verification = await verifyChain(db, saved);
  const { entries, head, problem } = verification;
  const remembered = { at: new Date().toISOString(), entries, head, problem: problem?.message ?? null };
  await db.transact(async (tx) => {
    await lastVerification.write(tx.prisma, remembered);
    tx.announce({ topic: 'log' });
  });
  return verification;
}
