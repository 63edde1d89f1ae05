import { z } from 'zod';
import type { Cipher } from '@/lib/db/cipher';
import type { Channel } from '@/lib/db/generated/client';
import { describeDestination, openDestination } from '@/lib/notifications/destination';
import { notificationKinds } from '@/lib/notifications/notification';
import { Fault } from '@/lib/policy/fault';

export const kindsSchema = z.array(z.enum(notificationKinds)).min(1, 'choose at least one');

export const noSuchChannel = () => new Fault('not-found', 'There is no such channel. It may have been removed.');

export const showChannel = (cipher: Cipher, { id, name, kinds, enabled, destination }: Channel) => ({
  id,
  name,
  kinds: kindsSchema.parse(kinds),
  enabled,
  ...describeDestination(openDestination(cipher, destination)),
});
