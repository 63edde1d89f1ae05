import type { Database } from '@/lib/db/database';
import { enqueueNotification } from '@/lib/notifications/enqueue';
import type { ConnectionView, Snapshot } from '@/lib/view/snapshot';
import type { Link } from './link';

const compareEveryMs = 60 * 60_000;
const tellAfterMs = 2 * 60_000;

/** What falls due with time: idle upstreams, the hourly comparison, and word of a server that stays down. */
export async function tendLink(db: Database, snapshot: Snapshot, id: string, link: Link, now: number): Promise<void> {
  await link.agents.stopIdle(now, (agentId) => snapshot.agents.has(agentId));
  const { comparedAt, troubledSince = now } = link.times;
  const connection = snapshot.connections.get(id);
  if (link.main.state.status === 'connected') {
    if (now - comparedAt >= compareEveryMs) await link.compare({ cause: 'hourly' });
  } else if (connection && now - troubledSince >= tellAfterMs) {
    await tellOfOutage(db, connection, link);
    link.times.troubledSince = Infinity;
  }
}

function tellOfOutage(db: Database, { id, label, transportVersion }: ConnectionView, { main }: Link) {
  return db.transact(async (tx) => {
    // The time of the last list names the outage alike on every instance, and across restarts.
    const offer = await tx.prisma.offer.findUnique({ where: { connectionId: id }, select: { listedAt: true } });
    await enqueueNotification(tx, {
      kind: 'connection-down',
      title: `${label} ${main.state.status === 'needs-sign-in' ? 'needs someone to sign in' : 'is down'}`,
      path: `/connections/${id}`,
      connectionId: id,
      dedupeKey: `connection-down:${id}:${transportVersion}:${offer?.listedAt.getTime()}`,
    });
  });
}
