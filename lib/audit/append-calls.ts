import type { Database } from '@/lib/db/database';
import { type Query, quoteName } from '@/lib/db/sql';
import { indexCalls } from './call-blocks';
import { countCalls } from './call-counts';
import { callColumns, type FinishedCall } from './call-record';
import { chainHashes, type Link, lockChain } from './chain';
import { forgetLoggedCalls } from './open-calls';

const target = `"Call" (seq, hash, ${callColumns.map(quoteName).join(', ')})`;

const uniqueViolation = '23505';

/**
 * Gives each call its place in the chain, unless it has one. That is rare (a replay, a commit whose answer was lost),
 * so it is looked for only after the index has refused a batch.
 */
export const appendCalls = (db: Database, batch: FinishedCall[]): Promise<void> =>
  append(db, batch, false).catch((error) =>
    error.code === uniqueViolation ? append(db, batch, true) : Promise.reject(error),
  );

function append(db: Database, batch: FinishedCall[], skipLogged: boolean): Promise<void> {
  const { next } = chainHashes(db.cipher);
  return db.session(async ({ query, copyIn }) => {
    const chain = await lockChain(query);
    const calls = skipLogged ? await withoutLogged(query, batch) : batch;
    let head: Link = chain;
    let rows = '';
    for (const { line } of calls) {
      head = next(head, 'call', line);
      rows += `${head.seq}\t${head.hash}\t${line}\n`;
    }
    await copyIn(target, rows);
    await countCalls(query, calls);
    const indexedSeq = await indexCalls(query, chain, calls);
    await forgetLoggedCalls(query);
    await query('UPDATE "Chain" SET seq = $1, hash = $2, "indexedSeq" = $3', [head.seq, head.hash, indexedSeq]);
  });
}

async function withoutLogged(query: Query, batch: FinishedCall[]): Promise<FinishedCall[]> {
  const logged = await query<{ id: string }>(
    'SELECT id FROM unnest($1::text[]) AS given (id) WHERE (SELECT true FROM "Call" c WHERE c.id = given.id)',
    [batch.map(({ start }) => start.id)],
  );
  const seen = new Set(logged.map(({ id }) => id));
  return batch.filter(({ start }) => !seen.has(start.id) && seen.add(start.id));
}
