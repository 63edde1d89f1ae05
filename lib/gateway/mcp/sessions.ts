import { createHash, randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Database } from '@/lib/db/database';
import type { Presence } from '@/lib/gateway/presence';
import { InFlight } from '@/lib/policy/in-flight';
import { isJsonObject } from '@/lib/policy/json';

// A 2025 client's session is stored nowhere, so it outlives a restart and works on every instance.
// Its id only keeps that client's request ids apart from others', and remembers one capability.
const opensLinks = '.links';

export const canOpenLinks = (capabilities: unknown): boolean =>
  isJsonObject(capabilities) && isJsonObject(capabilities.elicitation) && isJsonObject(capabilities.elicitation.url);

export const newSessionId = (capabilities: unknown): string =>
  randomUUID() + (canOpenLinks(capabilities) ? opensLinks : '');

export const sessionOpensLinks = (sessionId: string): boolean => sessionId.endsWith(opensLinks);

export interface RequestKey {
  agentId: string;
  sessionId: string;
  requestId: string | number;
}

interface Watched extends RequestKey {
  presence: Presence;
}

const keyOf = ({ agentId, sessionId, requestId }: RequestKey) =>
  `${agentId} ${typeof requestId} ${sessionId} ${requestId}`;
const digest = (key: string) => createHash('sha256').update(key).digest('base64url');

/** A 2025 client cancels in a request of its own, which may reach another instance, or overtake the call. */
export function createCancellations(db: Database) {
  const inFlight = new InFlight<number, Watched>();
  let tickets = 0;
  const early = new LRUCache<string, true>({ max: 1000, ttl: 60_000, ttlAutopurge: true });

  const close = db.changes.subscribe((change) => {
    if (change.topic !== 'cancel') return;
    const [hash, hasSession] = change.id.split(' ');
    const found = inFlight.values().filter((key) => digest(keyOf(key)) === hash);
    for (const { presence } of found) presence.cancel();
    // Without a session, the next client may well use the same id.
    if (found.length === 0 && hash && hasSession) early.set(hash, true);
  });

  return {
    /** Gives the ticket to forget the call by. */
    watch(call: Watched): number {
      inFlight.set(++tickets, call);
      if (early.size > 0 && early.delete(digest(keyOf(call)))) call.presence.cancel();
      return tickets;
    },
    forget: (ticket: number): void => inFlight.delete(ticket),
    async cancel(key: RequestKey): Promise<void> {
      const change = { topic: 'cancel', id: `${digest(keyOf(key))}${key.sessionId && ' session'}` } as const;
      const here = inFlight.values().some((other) => keyOf(other) === keyOf(key));
      await (here ? db.changes.emit(change) : db.announce(change));
    },
    close,
  };
}

export type Cancellations = ReturnType<typeof createCancellations>;
