import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { agentSettingsSchema, insertAgent } from '@/lib/identity/agents';
import { authPath } from '@/lib/identity/auth';
import { consenting, scopes } from '@/lib/identity/oauth/provider';
import { authorize, type Principal } from '@/lib/policy/admission/authorize';
import { Fault } from '@/lib/policy/fault';
import { cleanText } from '@/lib/policy/text';
import { toPrincipal } from '@/lib/view/principals';
import { requirePerson } from './signed-in';
import { forward, forwardAs, type Routes, readForm, type Visit } from './visit';

const request = z.object({ query: z.string().refine((query) => !/\0|%00/.test(query), 'holds a NUL character') });
const decision = request.extend({ agent: agentSettingsSchema.nullable() });

const passedOn = ['response_type', 'client_id', 'redirect_uri', 'state', 'code_challenge', 'code_challenge_method'];

async function requireOwner(visit: Visit): Promise<Principal> {
  const person = toPrincipal('person', await requirePerson(visit));
  if (authorize(person, 'admin.integrations.manage').allowed) return person;
  throw new Fault('forbidden', 'Only an owner can connect a client to Gatehouse.');
}

/** Where the provider sends the browser next. An error that it would send there is shown here instead. */
async function nextStop(response: Response, base: string): Promise<URL> {
  const body = await response.json();
  const url = body.url && new URL(body.url, base);
  const problem = url ? url.searchParams.get('error_description') : (body.error_description ?? 'it is malformed');
  if (problem && url?.searchParams.get('error') !== 'access_denied') {
    throw new Fault('invalid-input', `The client's request cannot be accepted: ${problem}.`);
  }
  return url;
}

/** Has the provider check the client, its redirect address, PKCE and the resource, and sign the request. */
async function checkRequest(visit: Visit, query: string): Promise<URLSearchParams> {
  const asked = new URLSearchParams(query);
  const params = new URLSearchParams([...asked].filter(([name]) => passedOn.includes(name)));
  params.set('resource', asked.get('resource') ?? `${visit.publicUrl}/mcp`);
  params.set('scope', scopes.join(' '));
  params.set('prompt', 'consent');
  const url = new URL(`${authPath}/oauth2/authorize?${params}`, visit.url);
  const headers = new Headers({ accept: 'application/json', cookie: visit.headers.get('cookie') ?? '' });
  const response = await consenting.run({}, () => forward({ ...visit, method: 'GET', url, headers }));
  return (await nextStop(response, visit.publicUrl)).searchParams;
}

export const consentRoutes: Routes = {
  // Nothing is looked up or fetched until an owner has signed in.
  'GET /api/auth/oauth2/authorize': async ({ url }) =>
    new Response(null, { status: 302, headers: { location: `/consent${url.search}` } }),

  async 'POST /api/auth/consent/read'(visit) {
    const { query } = readForm(visit, request);
    await requireOwner(visit);
    const signed = await checkRequest(visit, query);
    const clientId = signed.get('client_id') ?? '';
    const client = await visit.db.prisma.oauthClient.findUniqueOrThrow({ where: { clientId } });
    const { protocol, host } = new URL(signed.get('redirect_uri') ?? '');
    return Response.json({
      name:
        cleanText(client.name ?? '')
          .slice(0, 100)
          .toWellFormed() || 'An unnamed client',
      publisher: client.clientDiscoveryId ? new URL(clientId).host : null,
      returnsTo: protocol.startsWith('http') ? host : `${protocol}//${host}`,
    });
  },

  async 'POST /api/auth/consent/decide'(visit) {
    const { query, agent } = readForm(visit, decision);
    const owner = await requireOwner(visit);
    const signed = await checkRequest(visit, query);
    const id = randomUUID();
    const answer = { accept: agent !== null, oauth_query: signed.toString() };
    const response = await consenting.run({ agentId: id }, () => forwardAs(visit, '/oauth2/consent', answer));
    const url = await nextStop(response, visit.publicUrl);
    // The code leaves only once its agent is on record, and is worth nothing without it.
    const credential = { id, oauthClientId: signed.get('client_id') };
    if (agent) await visit.db.transact((tx) => insertAgent(tx, owner, agent, credential));
    return Response.json({ url });
  },
};
