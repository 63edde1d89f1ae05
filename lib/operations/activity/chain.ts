import { z } from 'zod';
import { formatLink, readChain } from '@/lib/audit/chain';
import { lastVerification, verifyAndRemember } from '@/lib/audit/last-verification';
import { parseHead } from '@/lib/audit/verify-chain';
import { defineOperation } from '@/lib/operations/define';

export const getChain = defineOperation({
  route: 'GET /chain',
  summary: "The log's head and size, and how its last verification went",
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db, journal }) {
    await journal.flush();
    const chain = await readChain(db.query);
    return {
      head: formatLink(chain),
      entries: chain.seq - chain.checkpointSeq,
      prunedEntries: chain.checkpointSeq,
      lastVerification: await lastVerification.read(db.prisma),
    };
  },
});

export const verifyLog = defineOperation({
  route: 'POST /chain/verify',
  summary: 'Verify every entry of the log, and optionally a head that was saved earlier',
  permission: 'console.read',
  input: z.strictObject({ head: z.string().max(100).optional() }),
  async run({ db, journal }, { head }) {
    const saved = head ? parseHead(head) : undefined;
    await journal.flush();
    return verifyAndRemember(db, saved);
  },
});
