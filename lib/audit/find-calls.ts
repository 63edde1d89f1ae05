import type { Call } from '@/lib/db/generated/client';
import type { Query } from '@/lib/db/sql';
import { BlockFilter, type Facets } from './block-filter';
import { readChain } from './chain';
import { storable } from './line';

export type LoggedCall = Omit<Call, 'seq'> & { seq: number };

export interface CallFilter extends Facets {
  /** From this time on, and up to and including that one. */
  from?: Date;
  to?: Date;
  /** Part of the tool's id, the agent's name, the reason or the arguments, in any case; or a call's id. */
  q?: string;
}

/** A place in the order of calls, which is by start and then by sequence. */
export interface Position {
  at: Date;
  seq: number;
}

interface Block {
  firstSeq: number;
  seq: number;
  lastAt: Date;
}

const facets = ['agentId', 'connectionId', 'status', 'toolId'] as const;
const searched = ['toolId', 'agentName', 'reason', 'arguments'];
const maxTestedChars = 64;
// About 16,000 calls: the longest that one query keeps others waiting.
const maxBlocksAtOnce = 32;

const time = (at: Date) => `'${at.toISOString()}'`;
const newestFirst = (a: Position, b: Position) => b.at.getTime() - a.at.getTime() || b.seq - a.seq;

/** The newest `limit` calls that match and lie before `before`. It reads only the blocks that may hold one. */
export async function findCalls(
  query: Query,
  filter: CallFilter,
  limit: number,
  before?: Position,
): Promise<LoggedCall[]> {
  const { conditions, values } = describe(filter, before);
  if (filter.q && /^[\da-f-]{36}$/i.test(filter.q)) {
    const byId = [...conditions, `id = $${values.length + 1}`].join(' AND ');
    const named = await query<LoggedCall>(`SELECT * FROM "Call" WHERE ${byId}`, [...values, filter.q.toLowerCase()]);
    if (named.length > 0) return named;
  }
  if (filter.q) {
    // Folding case by the locale is several times slower, and ASCII has no need of it.
    const lower = (text: string) => `lower(${text} COLLATE ${/^[ -~]*$/.test(filter.q ?? '') ? '"C"' : '"default"'})`;
    const wanted = lower(`$${values.push(storable(filter.q))}`);
    conditions.push(`(${searched.map((name) => `strpos(${lower(`"${name}"`)}, ${wanted}) > 0`).join(' OR ')})`);
  }
  // OFFSET 0 keeps the planner to one short range of the primary key for each block.
  const read = (blocks: Omit<Block, 'lastAt'>[]) =>
    query<LoggedCall>(
      `SELECT c.* FROM (
         SELECT found.* FROM (VALUES ${blocks.map(({ firstSeq, seq }) => `(${firstSeq}::bigint, ${seq}::bigint)`)}) AS block (low, high),
           LATERAL (SELECT at, seq FROM "Call" WHERE seq BETWEEN low AND high AND ${conditions.join(' AND ')} OFFSET 0) found
         ORDER BY at DESC, seq DESC LIMIT ${limit}
       ) newest, LATERAL (SELECT * FROM "Call" WHERE seq = newest.seq OFFSET 0) c`,
      values,
    );

  const { indexedSeq, seq } = await readChain(query);
  let found = (await read([{ firstSeq: indexedSeq + 1, seq }])).sort(newestFirst);
  for await (const blocks of candidateBlocks(query, filter, indexedSeq, before)) {
    const oldest = found[limit - 1];
    const open = blocks.filter(({ lastAt, seq }) => !oldest || newestFirst({ at: lastAt, seq }, oldest) < 0);
    if (open.length > 0) found = [...found, ...(await read(open))].sort(newestFirst).slice(0, limit);
    if (open.length < blocks.length) break;
  }
  return found;
}

function describe(filter: CallFilter, before: Position | undefined) {
  const named = facets.filter((name) => filter[name]);
  const conditions = ['true', ...named.map((name, index) => `"${name}" = $${index + 1}`)];
  if (filter.from) conditions.push(`at >= ${time(filter.from)}`);
  if (filter.to) conditions.push(`at <= ${time(filter.to)}`);
  if (before) conditions.push(`(at, seq) < (${time(before.at)}, ${before.seq})`);
  return { conditions, values: named.map((name) => storable(filter[name] as string)) };
}

/** Blocks that may hold a match, newest first, in growing groups. */
async function* candidateBlocks(query: Query, filter: CallFilter, indexedSeq: number, before: Position | undefined) {
  const conditions = [`seq <= ${indexedSeq}`];
  if (filter.from) conditions.push(`"lastAt" >= ${time(filter.from)}`);
  for (const latest of [filter.to, before?.at]) if (latest) conditions.push(`"firstAt" <= ${time(latest)}`);
  const wanted = new BlockFilter();
  wanted.addFacets(filter);
  if (filter.q) wanted.addText(storable(filter.q).slice(-maxTestedChars));
  for (const bit of wanted.positions()) conditions.push(`get_bit(filter, ${bit}) = 1`);

  let after = 'true';
  let size = 1;
  for (let fetch = 8; ; fetch *= 16) {
    const blocks = await query<Block>(
      `SELECT "firstSeq", seq, "lastAt" FROM "CallBlock" WHERE ${after} AND ${conditions.join(' AND ')}
       ORDER BY "lastAt" DESC, seq DESC LIMIT ${fetch}`,
    );
    const last = blocks[fetch - 1];
    for (; blocks.length > 0; size = Math.min(2 * size, maxBlocksAtOnce)) yield blocks.splice(0, size);
    if (!last) return;
    after = `("lastAt", seq) < (${time(last.lastAt)}, ${last.seq})`;
  }
}
