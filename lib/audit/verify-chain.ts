import type { Database } from '@/lib/db/database';
import { Fault } from '@/lib/policy/fault';
import { type Chain, chainHashes, formatLink, type Link, readChain } from './chain';
import { entriesAtOnce, readEntries } from './read-entries';

export interface ChainProblem {
  seq: number;
  reason: 'altered' | 'missing' | 'not-in-chain' | 'checkpoint-forged' | 'head-differs';
  message: string;
}

export interface Verification {
  /** How many entries were found sound. */
  entries: number;
  /** The last sound entry, in the form to keep elsewhere. */
  head: string;
  /** The first thing that is wrong; null when the chain is intact. */
  problem: ChainProblem | null;
  /** A saved head cannot be compared once retention has passed it. */
  savedHead: 'matches' | 'pruned' | null;
}

export function parseHead(text: string): Link {
  const [, seq, hash] = /^(0|[1-9]\d{0,14}):([\w-]{43})?$/.exec(text.trim()) ?? [];
  if (seq && (hash || seq === '0')) return { seq: Number(seq), hash: hash ?? '' };
  throw new Fault(
    'invalid-input',
    'A head is a number, a colon and 43 characters, as "gatehouse audit verify" prints it.',
  );
}

/** Walks the chain in short queries, while calls go on being logged and retention goes on pruning. */
export async function verifyChain(db: Database, saved?: Link): Promise<Verification> {
  const { next, sealCheckpoint } = chainHashes(db.cipher);
  let chain = await readChain(db.query);
  const end: Link = chain;
  let link = checkpointOf(chain);
  let entries = 0;
  let savedHead: Verification['savedHead'] = saved ? 'pruned' : null;
  const result = (problem: ChainProblem | null) => ({ entries, head: formatLink(link), problem, savedHead });
  const fail = (seq: number, reason: ChainProblem['reason'], message: string) => {
    if (savedHead === 'pruned') savedHead = null;
    return result({ seq, reason, message });
  };
  const agreesWithSaved = () => {
    if (link.seq !== saved?.seq) return true;
    savedHead = link.hash === saved.hash ? 'matches' : null;
    return savedHead !== null;
  };
  const differs = () => fail(link.seq, 'head-differs', `Entry ${link.seq} is not the one that the saved head names.`);

  do {
    const batch = await readEntries(db.query, link.seq, Math.min(end.seq, link.seq + entriesAtOnce));
    chain = await readChain(db.query);
    if (sealCheckpoint(checkpointOf(chain)) !== chain.checkpointSeal) {
      return fail(
        chain.checkpointSeq,
        'checkpoint-forged',
        `The checkpoint at entry ${chain.checkpointSeq} is not genuine.`,
      );
    }
    const pruned = chain.checkpointSeq > link.seq;
    if (pruned) link = checkpointOf(chain);
    if (!agreesWithSaved()) return differs();
    if (pruned) continue;
    const batchEnd = Math.min(end.seq, link.seq + entriesAtOnce);
    for (const { kind, seq, hash, line } of batch) {
      if (seq > link.seq + 1) break;
      if (seq <= link.seq) return fail(seq, 'not-in-chain', `Entry ${seq} is there twice; one was added afterwards.`);
      if (next(link, kind, line).hash !== hash)
        return fail(seq, 'altered', `Entry ${seq}, a ${kind}, was edited or moved.`);
      link = { seq, hash };
      entries++;
      if (!agreesWithSaved()) return differs();
    }
    if (link.seq < batchEnd) return fail(link.seq + 1, 'missing', `Entry ${link.seq + 1} was removed.`);
  } while (link.seq < end.seq);

  if (link.seq === end.seq && link.hash !== end.hash) {
    return fail(link.seq, 'head-differs', `The stored head does not match entry ${link.seq}.`);
  }
  const [stray] = await db.query<{ seq: number }>(
    `SELECT seq FROM (${['"Call"', '"Change"'].map((table) => `SELECT min(seq) AS seq FROM ${table} UNION ALL SELECT max(seq) FROM ${table}`).join(' UNION ALL ')}) ends
     WHERE seq <= (SELECT "checkpointSeq" FROM "Chain") OR seq > (SELECT seq FROM "Chain") ORDER BY seq`,
  );
  if (stray) return fail(stray.seq, 'not-in-chain', `Entry ${stray.seq} lies outside the chain.`);
  if (saved && saved.seq > link.seq) {
    return fail(
      link.seq + 1,
      'missing',
      `The log was cut off: it ends at entry ${link.seq}, and the saved head is entry ${saved.seq}.`,
    );
  }
  return result(null);
}

const checkpointOf = (chain: Chain): Link => ({ seq: chain.checkpointSeq, hash: chain.checkpointHash });
