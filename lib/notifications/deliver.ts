import type { Database } from '@/lib/db/database';
import { attemptTimeoutMs, sendMessage } from './send-message';

/** The waits between attempts. After the last one a delivery has failed. */
const retrySeconds = [5, 30, 120, 600, 1800, 7200];
const leaseMs = 3 * attemptTimeoutMs;

export const dueNow = () => ({ status: 'pending', dueAt: { lte: new Date() }, channel: { enabled: true } });

/** Makes one attempt at a channel's oldest due delivery. Resolves with false when it has none. */
export async function deliverNext(
  db: Database,
  publicUrl: string,
  channelId: string,
  stop: AbortSignal,
): Promise<boolean> {
  const delivery = await db.prisma.delivery.findFirst({
    where: { ...dueNow(), channelId },
    orderBy: { dueAt: 'asc' },
    include: { channel: true },
  });
  if (!delivery) return false;
  const { id, kind, title, path, connectionId, createdAt, attempts, channel } = delivery;

  // Whoever raises the count owns the attempt. Should they die, the lease runs out and another takes over.
  const claim = await db.prisma.delivery.updateMany({
    where: { id, attempts, status: 'pending' },
    data: { attempts: attempts + 1, dueAt: new Date(Date.now() + leaseMs) },
  });
  if (claim.count === 0) return true;

  const message = { id, kind, title, link: publicUrl + path, connectionId, at: createdAt };
  const error = await sendMessage(db, channel.destination, message, stop);
  const wait = retrySeconds[attempts];
  const outcome = error
    ? { error, status: wait ? 'pending' : 'failed', dueAt: new Date(Date.now() + (wait ?? 0) * 1000) }
    : { error: null, status: 'sent' };
  await db.transact(async (tx) => {
    await tx.prisma.delivery.updateMany({ where: { id, attempts: attempts + 1 }, data: outcome });
    tx.announce({ topic: 'notification' });
  });
  return true;
}
