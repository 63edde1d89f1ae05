import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { nameSchema } from '@/lib/identity/fields';
import { defineOperation } from '@/lib/operations/define';
import { kindsSchema, noSuchChannel, showChannel } from './channel';

export const updateChannel = defineOperation({
  route: 'PATCH /channels/{id}',
  summary: 'Rename a notification channel, choose what it hears of, or switch it on or off',
  permission: 'admin.settings.manage',
  input: z.strictObject({
    id: z.uuid(),
    name: nameSchema.optional(),
    kinds: kindsSchema.optional(),
    enabled: z.boolean().optional(),
  }),
  run: ({ db, actor }, { id, ...data }) =>
    db.transact(async (tx) => {
      const [channel] = await tx.prisma.channel.updateManyAndReturn({ where: { id }, data: { ...data, id } });
      if (!channel) throw noSuchChannel();
      if (!channel.enabled) {
        await tx.prisma.delivery.updateMany({
          where: { channelId: id, status: 'pending' },
          data: { status: 'failed', error: 'The channel was switched off.' },
        });
      }
      const summary = `Changed the channel ${channel.name}`;
      await recordChange(tx, { actor, action: 'channel.updated', subject: channel.name, summary, details: data });
      tx.announce({ topic: 'settings' });
      return showChannel(db.cipher, channel);
    }),
});
