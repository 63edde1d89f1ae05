import { z } from 'zod';
import type { Cipher } from '@/lib/db/cipher';

const url = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address', abort: true })
  .max(2000)
  .refine((text) => !new URL(text).username && !new URL(text).password, 'cannot hold a user name or password');

export const destinationSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('webhook'), url }),
  z.strictObject({ type: z.literal('slack'), url }),
  z.strictObject({
    type: z.literal('email'),
    host: z.union([z.hostname(), z.ipv6()], 'must be a host name or an IP address'),
    port: z.int().min(1).max(65_535),
    /** `starttls` never falls back to plain text. */
    security: z.enum(['tls', 'starttls', 'none']).default('starttls'),
    user: z.string().min(1).max(500).optional(),
    password: z.string().min(1).max(2000).optional(),
    from: z.email(),
  }),
]);

type Given = z.infer<typeof destinationSchema>;

export type WebhookDestination = Extract<Given, { type: 'webhook' }> & { signingSecret: string };
export type SlackDestination = Extract<Given, { type: 'slack' }>;
export type EmailDestination = Extract<Given, { type: 'email' }>;
export type Destination = WebhookDestination | SlackDestination | EmailDestination;

export const sealDestination = (cipher: Cipher, destination: Destination) => cipher.seal(JSON.stringify(destination));

export const openDestination = (cipher: Cipher, sealed: string): Destination => JSON.parse(cipher.open(sealed));

/** What may be shown of a destination. A webhook's path is often its credential, so only the host is. */
export const describeDestination = (destination: Destination) => ({
  type: destination.type,
  host: destination.type === 'email' ? `${destination.host}:${destination.port}` : new URL(destination.url).host,
});
