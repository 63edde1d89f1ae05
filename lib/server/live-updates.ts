import type { IncomingMessage, ServerResponse } from 'node:http';
import { openEventStream } from '@/lib/gateway/event-stream';
import { requirePermission } from '@/lib/operations/perform';
import type { Services } from '@/lib/operations/services';
import { principalOf } from './api';

const recheckMs = 60_000;

/** Tells an open console what kind of thing changed. It reads the rest through operations, as its own person. */
export async function serveLiveUpdates(services: Services, request: IncomingMessage, response: ServerResponse) {
  requirePermission(await principalOf(services, request), { permission: 'account.own' });
  if (response.destroyed) return;
  const send = openEventStream(response, 1000);
  const stop = services.db.changes.subscribe((change) => {
    if (change.topic !== 'cancel') send(JSON.stringify(change));
  });
  const recheck = setInterval(async () => {
    if (!(await principalOf(services, request).catch(() => undefined))) response.end();
  }, recheckMs).unref();
  response.once('close', () => {
    stop();
    clearInterval(recheck);
  });
}
