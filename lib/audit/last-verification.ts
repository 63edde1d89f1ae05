import { z } from 'zod';
import type { Database } from '@/lib/db/database';
import { defineSetting } from '@/lib/db/setting';
import { isDatabaseUnavailable } from '@/lib/db/unavailable';
import type { Link } from './chain';
import { type Verification, verifyChain } from './verify-chain';

const schema = z.object({ at: z.string(), entries: z.number(), head: z.string(), problem: z.string().nullable() });

/** For display only: it is not under the chain's protection. */
export const lastVerification = defineSetting('last-verification', schema.nullable(), null);

export async function verifyAndRemember(db: Database, saved?: Link): Promise<Verification> {
  const verification = await verifyChain(db, saved);
  // A saved head may be mistyped, so a mismatch is told to the asker alone. Everyone sees only what the chain shows.
  const { entries, head, problem } = saved && verification.problem ? await verifyChain(db) : verification;
  if (verification.problem && !problem) return verification;
  const remembered = { at: new Date().toISOString(), entries, head, problem: problem?.message ?? null };
  try {
    await lastVerification.write(db.prisma, remembered);
    await db.announce({ topic: 'log' });
  } catch (error) {
    // The answer stands even when a full disk leaves no room to note it.
    if (!isDatabaseUnavailable(error)) throw error;
  }
  return verification;
}
