import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { defineOperation } from '@/lib/operations/define';
import { noSuchChannel } from './channel';

export const deleteChannel = defineOperation({
  route: 'DELETE /channels/{id}',
  summary: 'Remove a notification channel, with its deliveries',
  permission: 'admin.settings.manage',
  input: z.strictObject({ id: z.uuid() }),
  run: ({ db, actor }, { id }) =>
    db.transact(async (tx) => {
      const channel = await tx.prisma.channel.findUnique({ where: { id } });
      const { count } = await tx.prisma.channel.deleteMany({ where: { id } });
      if (!channel || count === 0) throw noSuchChannel();
      const summary = `Removed the channel ${channel.name}`;
      await recordChange(tx, { actor, action: 'channel.deleted', subject: channel.name, summary });
      tx.announce({ topic: 'settings' });
      return { id };
    }),
});
