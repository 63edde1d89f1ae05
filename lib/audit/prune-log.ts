import type { Database } from '@/lib/db/database';
import type { Query, Session } from '@/lib/db/sql';
import { Fault } from '@/lib/policy/fault';
import { chainHashes, lockChain, readChain } from './chain';
import { entriesAtOnce, readEntries } from './read-entries';

// A rewrite holds up other queries while it copies what is left, at a few seconds for a million entries.
const maxRewrittenEntries = 1_000_000;

/** Removes the oldest entries, up to the first that is not from before `cutoff`. Returns how many. */
export async function pruneLog(db: Database, cutoff: Date, stopping?: AbortSignal): Promise<number> {
  let removed = 0;
  while (!stopping?.aborted) {
    const count = await db.session((session) => pruneBatch(db, session, cutoff));
    if (count === 0) break;
    removed += count;
  }
  for (const table of ['"CallCount"', '"DayCount"']) {
    await db.query(
      `DELETE FROM ${table} WHERE series IN ('status', 'latency', 'tool') AND start < date_trunc('day', $1::timestamp)`,
      [cutoff.toISOString()],
    );
  }
  if (removed === 0 || stopping?.aborted) return removed;

  // A plain vacuum leaves the room for new entries. Only a rewrite hands it back to the disk.
  const { seq, checkpointSeq } = await readChain(db.query);
  const left = seq - checkpointSeq;
  const rewrite = removed >= left / 4 && left <= maxRewrittenEntries;
  for (const table of ['"CallBlock"', '"Change"', '"Call"']) await db.query(`VACUUM ${rewrite ? 'FULL' : ''} ${table}`);
  if (db.kind === 'embedded') await db.query('CHECKPOINT');
  await db.announce({ topic: 'log' });
  return removed;
}

async function pruneBatch(db: Database, { query }: Session, cutoff: Date): Promise<number> {
  const chain = await lockChain(query);
  const { next, sealCheckpoint } = chainHashes(db.cipher);
  const checkpoint = { seq: chain.checkpointSeq, hash: chain.checkpointHash };
  const end = Math.min(chain.seq, checkpoint.seq + entriesAtOnce);
  const [kept] = await query<{ seq: number | null }>(
    `SELECT min(seq) AS seq FROM (SELECT seq, at FROM "Call" WHERE seq > $1 AND seq <= $2
       UNION ALL SELECT seq, at FROM "Change" WHERE seq > $1 AND seq <= $2 OFFSET 0) entries WHERE at >= $3`,
    [checkpoint.seq, end, cutoff.toISOString()],
  );
  const lastSeq = kept?.seq ? kept.seq - 1 : end;
  if (lastSeq <= checkpoint.seq) return 0;

  // The entry that becomes the checkpoint must be genuine, or a forged date would have retention destroy the evidence.
  const entries = await readEntries(query, Math.max(checkpoint.seq, lastSeq - 2), lastSeq);
  const last = entries.at(-1);
  const genuine = last && next(entries.at(-2) ?? checkpoint, last.kind, last.line).hash === last.hash;
  if (!genuine || last.seq !== lastSeq || sealCheckpoint(checkpoint) !== chain.checkpointSeal) {
    throw new Fault(
      'conflict',
      `Retention stopped at entry ${lastSeq}, which does not verify; run "gatehouse audit verify".`,
    );
  }
  await query('UPDATE "Chain" SET "checkpointSeq" = $1, "checkpointHash" = $2, "checkpointSeal" = $3', [
    last.seq,
    last.hash,
    sealCheckpoint(last),
  ]);
  await deleteEntries(query, checkpoint.seq, lastSeq);
  return lastSeq - checkpoint.seq;
}

/** The tables that only grow at one end and shrink at the other, each ordered by `seq`. */
export const appendOnlyTables = ['Call', 'Change', 'CallBlock'];

export async function deleteEntries(query: Query, afterSeq: number, lastSeq: number): Promise<void> {
  for (const table of appendOnlyTables)
    await query(`DELETE FROM "${table}" WHERE seq > $1 AND seq <= $2`, [afterSeq, lastSeq]);
}
