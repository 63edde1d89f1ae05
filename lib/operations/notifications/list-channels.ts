import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { showChannel } from './channel';

export const listChannels = defineOperation({
  route: 'GET /channels',
  summary: 'List the notification channels, without their addresses or credentials',
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db }) {
    const channels = await db.prisma.channel.findMany({ orderBy: { createdAt: 'asc' } });
    return { items: channels.map((channel) => showChannel(db.cipher, channel)), nextCursor: null };
  },
});
