import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { sendMessage } from '@/lib/notifications/send-message';
import { defineOperation } from '@/lib/operations/define';
import { noSuchChannel } from './channel';

export const testChannel = defineOperation({
  route: 'POST /channels/{id}/test',
  summary: 'Send a test notification now, once, and say how it went',
  permission: 'admin.settings.manage',
  input: z.strictObject({ id: z.uuid() }),
  async run({ db, publicUrl }, { id: channelId }) {
    const channel = await db.prisma.channel.findUnique({ where: { id: channelId } });
    if (!channel) throw noSuchChannel();
    const at = new Date();
    const path = '/settings/notifications';
    const test = { id: randomUUID(), kind: 'test', title: 'A test notification from Gatehouse', connectionId: null };
    const error = (await sendMessage(db, channel.destination, { ...test, link: publicUrl + path, at })) ?? null;
    await db.transact(async (tx) => {
      if ((await tx.prisma.channel.count({ where: { id: channelId } })) === 0) throw noSuchChannel();
      const outcome = { status: error ? 'failed' : 'sent', attempts: 1, error };
      await tx.prisma.delivery.create({
        data: { ...test, ...outcome, channelId, path, dedupeKey: test.id, dueAt: at },
      });
      tx.announce({ topic: 'notification' });
    });
    return { sent: !error, error };
  },
});
