import type { Cipher } from '@/lib/db/cipher';
import type { Transaction } from '@/lib/db/database';
import { type Query, quoteName } from '@/lib/db/sql';
import type { Principal } from '@/lib/policy/admission/authorize';
import type { JsonObject } from '@/lib/policy/json';
import { chainHashes, lockChain } from './chain';
import { encodeLine, storable } from './line';

export interface ChangeRecord {
  actor: Principal | 'system';
  /** Noun, then verb: `connection.created`. */
  action: string;
  /** The id or name of what was changed. */
  subject: string;
  summary: string;
  connectionId?: string | null;
  agentId?: string | null;
  /** Never a credential. */
  details?: JsonObject;
}

/** In the order in which they are hashed. */
export const changeColumns = [
  'at',
  'actorKind',
  'actorId',
  'actorName',
  'action',
  'subject',
  'summary',
  'connectionId',
  'agentId',
  'details',
] as const;

/** Logs a change. The entry is written as `tx` commits, so there is either both or neither. */
export async function recordChange(tx: Transaction, change: ChangeRecord): Promise<void> {
  const query: Query = (text, values = []) => tx.prisma.$queryRawUnsafe(text, ...values);
  tx.announce({ topic: 'log' });
  tx.beforeCommit(() => appendChange(query, tx.cipher, change));
}

export async function appendChange(query: Query, cipher: Cipher, { actor, details, ...change }: ChangeRecord) {
  const head = await lockChain(query);
  const entry = {
    ...change,
    at: new Date().toISOString(),
    actorKind: actor === 'system' ? actor : actor.kind,
    actorId: actor === 'system' ? null : actor.id,
    actorName: actor === 'system' ? 'Gatehouse' : actor.name,
    details: details && JSON.stringify(details),
  };
  const fields = changeColumns
    .map((name) => entry[name])
    .map((text) => (typeof text === 'string' ? storable(text) : null));
  const { seq, hash } = chainHashes(cipher).next(head, 'change', encodeLine(fields));
  await query(
    `WITH moved AS (UPDATE "Chain" SET seq = $1, hash = $2)
     INSERT INTO "Change" (seq, hash, ${changeColumns.map(quoteName)}) VALUES ($1, $2, ${fields.map((_, index) => `$${index + 3}`)})`,
    [seq, hash, ...fields],
  );
}
