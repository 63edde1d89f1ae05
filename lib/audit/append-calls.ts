import type { Database } from '@/lib/db/database';
import { type Query, quoteName } from '@/lib/db/sql';
import { indexCalls } from './call-blocks';
import { countCalls } from './call-counts';
import { callColumns, type FinishedCall } from './call-record';
import { chainHashes, type Link, lockChain } from './chain';
import { forgetLoggedCalls } from './open-calls';

const target = `"Call" (seq, hash, ${callColumns.map(quoteName).join(', ')})`;

/** Gives each call its place in the chain. With `skipLogged`, one that is already there is left out. */
export function appendCalls(db: Database, batch: FinishedCall[], { skipLogged = false } = {}): Promise<void> {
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
