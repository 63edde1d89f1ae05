import { Fault } from '@/lib/policy/fault';
import { createGuardedFetch } from '@/lib/upstream/guarded-fetch';

/** Posts under the address policy. The answer's body is never read, so it cannot be used to look into a network. */
export async function postJson(url: string, body: string, signal: AbortSignal, headers: Record<string, string> = {}) {
  const fetch = createGuardedFetch({ ownHost: new URL(url).hostname });
  const response = await fetch(url, {
    method: 'POST',
    body,
    signal,
    headers: { ...headers, 'content-type': 'application/json' },
  });
  await response.body?.cancel();
  if (response.ok) return;
  const redirect = response.status < 400 ? ', a redirect, which Gatehouse does not follow' : '';
  throw new Fault('unavailable', `The receiver answered with HTTP ${response.status}${redirect}.`);
}
