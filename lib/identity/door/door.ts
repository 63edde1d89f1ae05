import type { IncomingMessage, ServerResponse } from 'node:http';
import { fromNodeHeaders } from 'better-auth/node';
import { twoFactor } from 'better-auth/plugins/two-factor';
import { type AuthOptions, createAuth } from '@/lib/identity/auth';
import { oauthPlugins } from '@/lib/identity/oauth/provider';
import { Fault, faultStatus } from '@/lib/policy/fault';
import { accountRoutes } from './account-routes';
import { consentRoutes } from './consent-routes';
import { discoveryRoutes } from './discovery-routes';
import { linkRoutes } from './link-routes';
import { readBody, sendResponse } from './node-http';
import { registrationRoute } from './registration-route';
import { signInRoutes } from './sign-in-routes';
import { signedInPerson } from './signed-in';
import { singleSignOnRoutes } from './single-sign-on-routes';
import { tokenRoutes } from './token-routes';

// The whole list. better-auth has many more routes, and they would change people and clients around our log.
const routes = new Map(
  Object.entries({
    ...signInRoutes,
    ...linkRoutes,
    ...accountRoutes,
    ...singleSignOnRoutes,
    ...discoveryRoutes,
    ...registrationRoute,
    ...consentRoutes,
    ...tokenRoutes,
  }),
);

/** Everything that is served before sign-in: `/api/auth/*` and `/.well-known/*`. */
export async function openDoor(options: AuthOptions) {
  const auth = await createAuth(options, [twoFactor(), ...oauthPlugins(options.db, options.publicUrl)]);

  async function answer(req: IncomingMessage): Promise<Response> {
    const { method = 'GET' } = req;
    const { pathname, search } = new URL(req.url ?? '/', options.publicUrl);
    const route = routes.get(`${method} ${pathname}`);
    if (!route) throw new Fault('not-found', 'There is nothing at this address.');
    const url = new URL(pathname + search, options.publicUrl);
    return route({ ...options, auth, method, url, headers: fromNodeHeaders(req.headers), body: await readBody(req) });
  }

  function explain(err: unknown): Response {
    if (!(err instanceof Fault)) options.log.error({ err }, 'a sign-in request failed');
    const { code, message } = err instanceof Fault ? err : new Fault('internal', 'Something went wrong. See the log.');
    return Response.json({ error: { code, message } }, { status: faultStatus[code] });
  }

  return {
    person: (headers: Headers, use?: 'page') => signedInPerson({ auth, db: options.db, headers }, use),
    handle: async (req: IncomingMessage, res: ServerResponse) =>
      sendResponse(req, res, await answer(req).catch(explain)),
  };
}

export type Door = Awaited<ReturnType<typeof openDoor>>;
