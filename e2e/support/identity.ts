import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { openIdentity } from '@/lib/identity/identity';
import { operations, perform } from '@/lib/operations/perform';
import { builtInOwner } from '@/lib/view/principals';
import { openView } from '@/lib/view/view';
import { log, openTestDatabase } from './database';

export const password = ['correct', 'horse', 'battery'].join(' ');
export const tokenOf = (link: string) => new URL(link).searchParams.get('token');

/** Serves sign-in alone, as one instance would. */
export async function serveIdentity(db, { adminToken, publicUrl }: { adminToken?: string; publicUrl?: string }) {
  const server = createServer((req, res) => identity.handle(req, res)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const identity = await openIdentity({ db, publicUrl: publicUrl ?? url, adminToken, log });

  /** Keeps cookies, as a browser does. */
  function visitor({ address = '192.0.2.1', origin = url } = {}) {
    const jar = new Map();
    const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');
    async function send(path, body?) {
      const response = await fetch(new URL(path, `${origin}/api/auth/`), {
        redirect: 'manual',
        headers: {
          origin,
          cookie: cookie(),
          'content-type': 'application/json',
          'x-gatehouse-client-address': address,
        },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
      for (const line of response.headers.getSetCookie()) jar.set(...line.match(/^(.*?)=([^;]*)/).slice(1));
      return { status: response.status, headers: response.headers, body: await response.json().catch(() => undefined) };
    }
    return { send, cookie, principal: () => identity.principal(new Headers({ cookie: cookie() })) };
  }

  return { url, identity, visitor, close: () => new Promise((done) => server.close(done).closeAllConnections()) };
}

/** Sign-in and its operations on a database of their own, with nothing else of Gatehouse running. */
export async function startIdentity() {
  const { db, remove } = await openTestDatabase();
  const view = await openView({ db, log });
  const adminToken = randomUUID();
  const served = await serveIdentity(db, { adminToken });
  const run = (name, input = {}, actor = builtInOwner) =>
    perform({ db, view, publicUrl: served.url, log }, actor, operations.get(name), input);

  return {
    ...served,
    db,
    view,
    adminToken,
    run,
    agent: (bearer) => served.identity.agent(bearer, view.latest()),
    bearer: (token) => served.identity.principal(new Headers({ authorization: `Bearer ${token}` })),
    /** Invites a person, who accepts and is signed in. */
    async join(role, more = {}) {
      const email = `${randomUUID()}@example.test`;
      const { link } = await run('invitePerson', { email, role, ...more });
      const browser = served.visitor();
      await browser.send('invitation/accept', { token: tokenOf(link), name: `The ${role}`, password });
      return { ...browser, email, actor: await browser.principal() };
    },
    logged: async (subject) =>
      (await db.prisma.change.findMany({ where: { subject }, orderBy: { seq: 'asc' } })).map(({ action }) => action),
    async close() {
      await served.close();
      await view.close();
      await remove();
    },
  };
}
