import type { IncomingMessage, ServerResponse } from 'node:http';
import { requirePermission } from '@/lib/operations/perform';
import type { Services } from '@/lib/operations/services';
import { principalOf } from './api';
import { toFault } from './respond';

/** Where a server's sign-in page sends the owner back. */
export async function serveUpstreamCallback(
  services: Services,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
) {
  const goTo = (location: string) => void response.writeHead(303, { location, 'cache-control': 'no-store' }).end();
  const person = await principalOf(services, request);
  if (!person) return goTo(`/sign-in?next=${encodeURIComponent(url.pathname + url.search)}`);
  const actor = requirePermission(person, { permission: 'admin.integrations.manage' });
  try {
    const { connectionId } = await services.catalog.finishSignIn(url.searchParams, actor);
    goTo(`/connections/${connectionId}`);
  } catch (error) {
    goTo(`/connections?signInError=${encodeURIComponent(toFault(error, services.log).message)}`);
  }
}
