import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@/lib/db/database';
import { Fault } from '@/lib/policy/fault';
import type { OAuthStore } from '@/lib/upstream/contract';
import type { ConnectionView } from '@/lib/view/snapshot';
import { lockConnection, touchConnection } from './touch-connection';

// Longer than any token request. A lease rather than a lock, so that no database connection waits on the network.
const leaseMs = 60_000;
const retryMs = 100;

/** Bound to one transport: an upstream that was replaced can neither read nor overwrite its successor's tokens. */
export function createOAuthStore(
  db: Database,
  connection: Pick<ConnectionView, 'id' | 'transportVersion'>,
): OAuthStore {
  const { id: connectionId, transportVersion } = connection;
  const where = { connectionId, connection: { transportVersion } };
  const replaced = () => new Fault('conflict', 'The connection was changed meanwhile. Sign in again.');
  const signIns = db.prisma.upstreamSignIn;

  async function takeLease(leaseHolder: string): Promise<void> {
    for (;;) {
      const { count } = await signIns.updateMany({
        where: { connectionId, OR: [{ leaseEndsAt: null }, { leaseEndsAt: { lt: new Date() } }] },
        data: { leaseHolder, leaseEndsAt: new Date(Date.now() + leaseMs) },
      });
      if (count > 0) return;
      if ((await signIns.count({ where })) === 0) throw replaced();
      await sleep(retryMs);
    }
  }

  return {
    async load() {
      const row = await signIns.findFirst({ where });
      return row?.state ? JSON.parse(db.cipher.open(row.state)) : undefined;
    },
    // It resolves once the view holds the new tokens, so they are redacted from their first use on.
    save: (state) =>
      db.transact(async (tx) => {
        await lockConnection(tx, connectionId);
        const data = { state: db.cipher.seal(JSON.stringify(state)) };
        if ((await tx.prisma.upstreamSignIn.updateMany({ where, data })).count === 0) throw replaced();
        await touchConnection(tx, connectionId);
      }),
    async exclusive(work) {
      const leaseHolder = randomUUID();
      await takeLease(leaseHolder);
      try {
        return await work();
      } finally {
        await signIns.updateMany({
          where: { connectionId, leaseHolder },
          data: { leaseHolder: null, leaseEndsAt: null },
        });
      }
    },
  };
}
