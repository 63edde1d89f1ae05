import { createHmac, createSecretKey } from 'node:crypto';
import type { Cipher } from '@/lib/db/cipher';
import type { Query } from '@/lib/db/sql';
import { Fault } from '@/lib/policy/fault';

/** A place in the chain. Before the first entry it is 0 and the empty hash. */
export interface Link {
  seq: number;
  hash: string;
}

export interface Chain extends Link {
  indexedSeq: number;
  checkpointSeq: number;
  checkpointHash: string;
  checkpointSeal: string;
}

export type EntryKind = 'call' | 'change';

/** Only a holder of the secret can make these, so access to the database is not enough to rewrite history. */
export function chainHashes(cipher: Cipher) {
  const key = createSecretKey(cipher.key('log'));
  const sign = (text: string) => createHmac('sha256', key).update(text).digest('base64url');
  return {
    next: ({ seq, hash }: Link, kind: EntryKind, line: string): Link => ({
      seq: seq + 1,
      hash: sign(`${kind}\t${seq + 1}\t${hash}\t${line}`),
    }),
    sealCheckpoint: ({ seq, hash }: Link): string =>
      seq === 0 && hash === '' ? '' : sign(`checkpoint\t${seq}\t${hash}`),
  };
}

export const formatLink = ({ seq, hash }: Link): string => `${seq}:${hash}`;

export async function readChain(query: Query, lock: '' | 'FOR UPDATE' = ''): Promise<Chain> {
  const [chain] = await query<Chain>(
    `SELECT seq::float8, hash, "indexedSeq"::float8, "checkpointSeq"::float8, "checkpointHash", "checkpointSeal"
     FROM "Chain" WHERE id = 1 ${lock}`,
  );
  if (!chain) throw new Fault('unavailable', "The log's Chain row has been removed; restore a backup.");
  return chain;
}

/** Holds the right to append, on every instance, until the transaction ends. */
export const lockChain = (query: Query): Promise<Chain> => readChain(query, 'FOR UPDATE');
