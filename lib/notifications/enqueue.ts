import { randomUUID } from 'node:crypto';
import type { Transaction } from '@/lib/db/database';
import { cleanText, cutUtf8 } from '@/lib/policy/text';
import type { Notification } from './notification';

const maxTitleBytes = 500;

/** Queues a delivery for each channel that takes this kind. Nothing is sent unless the transaction commits. */
export async function enqueueNotification(tx: Transaction, notification: Notification): Promise<void> {
  const channels = await tx.prisma.channel.findMany({
    where: { enabled: true, kinds: { has: notification.kind } },
    select: { id: true },
  });
  if (channels.length === 0) return;
  const title = cutUtf8(cleanText(notification.title.replace(/\s+/g, ' ')).trim(), maxTitleBytes);
  const { count } = await tx.prisma.delivery.createMany({
    data: channels.map(({ id }) => ({ ...notification, title, id: randomUUID(), channelId: id, dueAt: new Date() })),
    skipDuplicates: true,
  });
  if (count > 0) tx.announce({ topic: 'notification' });
}
