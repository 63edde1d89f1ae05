import { createHmac, randomBytes } from 'node:crypto';
import type { WebhookDestination } from './destination';
import type { Message } from './notification';
import { postJson } from './post-json';

const secretPrefix = 'whsec_';

export const createSigningSecret = () => secretPrefix + randomBytes(32).toString('base64');

/** Signed as the Standard Webhooks specification says, so that its libraries can verify it. */
export function sendWebhook({ url, signingSecret }: WebhookDestination, message: Message, signal: AbortSignal) {
  const { id, kind, title, link, connectionId, at } = message;
  const body = JSON.stringify({ type: kind, timestamp: at.toISOString(), data: { title, link, connectionId } });
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(signingSecret.slice(secretPrefix.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return postJson(url, body, signal, {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  });
}
