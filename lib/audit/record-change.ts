import type { Transaction } from '@/lib/db/database';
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

const optional = (text: string | null | undefined) => (typeof text === 'string' ? storable(text) : null);

/** Logs a change. The entry is written as `tx` commits, so there is either both or neither. */
export async function recordChange(tx: Transaction, { actor, details, ...change }: ChangeRecord): Promise<void> {
  const entry = {
    at: new Date(),
    actorKind: actor === 'system' ? actor : actor.kind,
    actorId: actor === 'system' ? null : storable(actor.id),
    actorName: actor === 'system' ? 'Gatehouse' : storable(actor.name),
    action: storable(change.action),
    subject: storable(change.subject),
    summary: storable(change.summary),
    connectionId: optional(change.connectionId),
    agentId: optional(change.agentId),
    details: details ? JSON.stringify(details) : null,
  };
  tx.announce({ topic: 'log' });
  tx.beforeCommit(async () => {
    const head = await lockChain((text) => tx.prisma.$queryRawUnsafe(text));
    const link = chainHashes(tx.cipher).next(head, 'change', encodeLine(changeColumns.map((name) => entry[name])));
    await tx.prisma.change.createMany({ data: { ...link, ...entry } });
    await tx.prisma.chain.updateMany({ data: link });
  });
}
