import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { nameSchema } from '@/lib/identity/fields';
import { type Destination, destinationSchema, sealDestination } from '@/lib/notifications/destination';
import { notificationKinds } from '@/lib/notifications/notification';
import { createSigningSecret } from '@/lib/notifications/send-webhook';
import { defineOperation } from '@/lib/operations/define';
import { kindsSchema, showChannel } from './channel';

export const createChannel = defineOperation({
  route: 'POST /channels',
  summary: 'Add a notification channel. A webhook’s signing secret is in this answer and in no other',
  permission: 'admin.settings.manage',
  input: z.strictObject({ name: nameSchema, destination: destinationSchema, kinds: kindsSchema.optional() }),
  async run({ db, actor }, { name, destination: given, kinds = [...notificationKinds] }) {
    const destination: Destination =
      given.type === 'webhook' ? { ...given, signingSecret: createSigningSecret() } : given;
    return db.transact(async (tx) => {
      const data = { id: randomUUID(), name, kinds, destination: sealDestination(db.cipher, destination) };
      const channel = showChannel(db.cipher, await tx.prisma.channel.create({ data }));
      const summary = `Added the ${channel.type} channel ${name}`;
      await recordChange(tx, { actor, action: 'channel.created', subject: name, summary, details: channel });
      tx.announce({ topic: 'settings' });
      return { ...channel, signingSecret: destination.type === 'webhook' ? destination.signingSecret : undefined };
    });
  },
});
