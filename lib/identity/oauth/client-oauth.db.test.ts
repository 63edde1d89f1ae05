import { createHash, randomUUID } from 'node:crypto';
import { afterAll, expect, test, vi } from 'vitest';
import { serveIdentity, startIdentity } from '@/e2e/support/identity';
import { createSigningKey } from '@/e2e/support/signing-key';

// A metadata document must be on a public https host, which a test cannot have.
const documents = vi.hoisted(() => ({ served: new Map(), fetched: [] }));
vi.mock('@/lib/upstream/guarded-fetch', () => ({
  createGuardedFetch: () => async (url) => {
    documents.fetched.push(String(url));
    return Response.json(documents.served.get(String(url)) ?? {}, { headers: { 'cache-control': 'no-store' } });
  },
}));

const redirectUri = 'http://127.0.0.1:1/callback';
const verifier = randomUUID().repeat(2);
const site = await startIdentity();
const owner = await site.join('owner');
afterAll(() => site.close());

async function register(metadata = {}) {
  const client = { client_name: 'Desk', redirect_uris: [redirectUri], token_endpoint_auth_method: 'none', ...metadata };
  return (await site.visitor().send('oauth2/register', client)).body;
}

function request(client_id, changes = {}) {
  const code_challenge = createHash('sha256').update(verifier).digest('base64url');
  const params = {
    response_type: 'code',
    client_id,
    redirect_uri: redirectUri,
    state: 'a b&c',
    code_challenge,
    code_challenge_method: 'S256',
    resource: `${site.url}/mcp`,
    ...changes,
  };
  return new URLSearchParams(Object.entries(params).filter(([, value]) => value)).toString();
}

async function post(path, form, base = site.url) {
  const response = await fetch(`${base}/api/auth/oauth2/${path}`, { method: 'POST', body: new URLSearchParams(form) });
  return response.json().catch(() => ({}));
}

async function consent(client_id, { agent = { name: 'Desk' }, person = owner, changes = {} } = {}) {
  const { body } = await person.send('consent/decide', { query: request(client_id, changes), agent });
  const back = new URL(body.url).searchParams;
  const exchange = (more?) =>
    post('token', {
      grant_type: 'authorization_code',
      client_id,
      code: back.get('code'),
      code_verifier: verifier,
      redirect_uri: redirectUri,
      ...more,
    });
  return { back, exchange };
}

async function connect(options?, client_id?) {
  client_id ??= (await register()).client_id;
  const { exchange } = await consent(client_id, options);
  const tokens = await exchange();
  const refresh = ({ refresh_token } = tokens, base?) =>
    post('token', { grant_type: 'refresh_token', client_id, refresh_token }, base);
  return { ...tokens, client_id, exchange, refresh, agent: await site.agent(tokens.access_token) };
}

test('discovery leads from the challenge to the endpoints, under the name that the client used', async () => {
  for (const origin of [site.url, site.url.replace('127.0.0.1', 'localhost')]) {
    const [, metadataUrl] = site.identity.challenge(new URL(origin).host).match(/resource_metadata="(.*?)"/);
    const resource = await (await fetch(metadataUrl)).json();
    expect(resource).toMatchObject({ resource: `${origin}/mcp`, authorization_servers: [`${site.url}/api/auth`] });
    expect(await (await fetch(`${origin}/.well-known/oauth-protected-resource`)).json()).toEqual(resource);
    expect((await connect({ changes: { resource: resource.resource } })).agent.name).toBe('Desk');
  }
  const server = await fetch(`${site.url}/.well-known/oauth-authorization-server/api/auth`);
  expect(server.headers.get('access-control-allow-origin')).toBe('*');
  expect((await server.json()).issuer).toBe(`${site.url}/api/auth`);
});

test('consent makes the agent that the owner chose, and its token opens nothing else', async () => {
  const { access_token, refresh_token, agent } = await connect({
    agent: { name: 'Chosen', connectionIds: ['shop'], access: 'read' },
  });
  expect(agent).toMatchObject({
    name: 'Chosen',
    connectionIds: new Set(['shop']),
    access: 'read',
    holder: owner.actor,
  });
  expect(site.agent(access_token), 'answered without a promise').toBe(agent);
  expect([await site.bearer(access_token), await site.agent(refresh_token)]).toEqual([undefined, undefined]);
  expect(await site.logged('Chosen')).toEqual(['agent.created']);
  await expect(site.run('rotateAgentKey', { id: agent.id })).rejects.toMatchObject({ code: 'conflict' });

  const stored = await site.db.prisma.oauthAccessToken.findFirst({ where: { referenceId: agent.id } });
  expect(access_token).not.toContain(stored.token);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(stored.expiresAt.getTime());
  expect(site.agent(access_token)).toBeUndefined();
  clock.mockRestore();
});

test('a token is bound to this Gatehouse’s address', async () => {
  const { access_token, agent } = await connect({ changes: { resource: '' } });
  const moved = await serveIdentity(site.db, { publicUrl: 'https://moved.example.test' });
  expect(agent).toBeDefined();
  expect(await moved.identity.agent(access_token, site.view.latest())).toBeUndefined();
  await moved.close();
});

test('a denial goes back to the client and makes no agent', async () => {
  const before = await site.db.prisma.agent.count();
  const { back } = await consent((await register()).client_id, { agent: null });
  expect(Object.fromEntries(back)).toMatchObject({
    error: 'access_denied',
    state: 'a b&c',
    iss: `${site.url}/api/auth`,
  });
  expect(await site.db.prisma.agent.count()).toBe(before);
});

test.each([
  [{ client_id: 'unknown' }, 'client not found'],
  [{ redirect_uri: 'https://elsewhere.example.test/' }, 'invalid redirect uri'],
  [{ code_challenge: '', code_challenge_method: '' }, 'pkce is required'],
  [{ code_challenge_method: 'plain' }, 'code_challenge_method'],
  [{ resource: 'https://elsewhere.example.test/mcp' }, 'is not configured'],
  [{ client_id: 'a\0' }, 'NUL'],
])('a request with %j is refused', async (changes, cause) => {
  const query = request((await register()).client_id, changes);
  const { status, body } = await owner.send('consent/decide', { query, agent: { name: 'Never' } });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
});

test('only an owner consents', async () => {
  const decision = { query: request((await register()).client_id), agent: { name: 'Never' } };
  expect((await site.visitor().send('consent/decide', decision)).status).toBe(401);
  expect((await (await site.join('approver')).send('consent/decide', decision)).status).toBe(403);
});

test('a code needs its verifier, and a confidential client its secret', async () => {
  const { client_id, client_secret } = await register({
    token_endpoint_auth_method: 'client_secret_post',
    scope: 'other',
  });
  const exchange = async (more) => (await consent(client_id)).exchange(more);
  expect((await exchange({ client_secret, code_verifier: `${verifier}0` })).error).toBe('invalid_grant');
  expect((await exchange({})).error).toBe('invalid_client');
  expect(await site.agent((await exchange({ client_secret })).access_token)).toBeDefined();
});

test.each(['javascript:alert(1)', 'http://elsewhere.example.test/'])(
  '%s cannot be registered as a way back',
  async (uri) => {
    expect((await register({ redirect_uris: [uri] })).error).toBe('invalid_redirect_uri');
  },
);

test.each([
  [['https://connector.example.com/oauth/callback'], 'https://connector.example.com/oauth/callback'],
  [['editor://publisher.extension/oauth/callback'], 'editor://publisher.extension/oauth/callback'],
  [['https://editor.example.com/redirect', 'http://127.0.0.1/'], 'http://127.0.0.1:2/'],
  [['http://localhost/callback'], 'http://localhost:2/callback'],
])('a client that registers %j is sent back to %s', async (redirect_uris, redirect_uri) => {
  const { exchange } = await consent((await register({ redirect_uris })).client_id, { changes: { redirect_uri } });
  expect(await site.agent((await exchange({ redirect_uri })).access_token)).toBeDefined();
});

test('a client can prove itself with a signed assertion, once', async () => {
  const key = createSigningKey();
  const { client_id } = await register({ token_endpoint_auth_method: 'private_key_jwt', jwks: key.jwks });
  const proof = {
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion: key.sign({ iss: client_id, sub: client_id, aud: `${site.url}/api/auth`, jti: randomUUID() }),
  };
  expect(await site.agent((await (await consent(client_id)).exchange(proof)).access_token)).toBeDefined();
  expect((await (await consent(client_id)).exchange(proof)).error).toBe('invalid_client');
});

test('refreshes work one after another, at once on two instances, and after the owner signs out', async () => {
  const person = await site.join('owner');
  const grant = await connect({ person });
  await person.send('sign-out', {});
  const second = await grant.refresh(await grant.refresh());
  const other = await serveIdentity(site.db, { publicUrl: site.url });
  await other.visitor().send('sign-out', {});
  const racing = await Promise.all(
    [site.url, other.url, site.url, other.url].map((base) => grant.refresh(second, base)),
  );
  await other.close();
  for (const tokens of [grant, second, ...racing, await grant.refresh(racing[3])]) {
    expect((await site.agent(tokens.access_token ?? ''))?.id).toBe(grant.agent.id);
  }
});

async function reuseLate(grant) {
  await grant.refresh();
  const where = { referenceId: grant.agent.id, revoked: { not: null } };
  await site.db.prisma.oauthRefreshToken.updateMany({ where, data: { rotationReplayExpiresAt: new Date(0) } });
  await grant.refresh();
}

test.each([
  ['its agent is revoked', ({ agent }) => site.run('revokeAgent', { id: agent.id })],
  ['the client revokes it', ({ refresh_token }) => post('revoke', { token: refresh_token })],
  ['its code is used twice', ({ exchange }) => exchange()],
  ['a replaced refresh token comes back late', reuseLate],
])('a grant ends at once when %s, and the same client’s other agent goes on', async (_, end) => {
  const grant = await connect();
  const sibling = await connect({}, grant.client_id);
  await end(grant);
  expect(site.agent(grant.access_token)).toBeUndefined();
  expect((await grant.refresh()).error).toBe('invalid_grant');
  expect((await site.agent((await sibling.refresh()).access_token)).id).toBe(sibling.agent.id);
});

test('a client’s metadata document is fetched for an owner, and never for a stranger', async () => {
  const client_id = 'https://client.example.com/metadata.json';
  documents.served.set(client_id, {
    client_id,
    client_name: 'Published',
    redirect_uris: [redirectUri],
    token_endpoint_auth_method: 'none',
  });
  const opened = await site.visitor().send(`oauth2/authorize?${request(client_id)}`);
  expect(opened.headers.get('location')).toBe(`/consent?${request(client_id)}`);
  await post('token', { grant_type: 'authorization_code', client_id, code: 'none', code_verifier: verifier });
  expect(documents.fetched).toEqual([]);

  const { body } = await owner.send('consent/read', { query: request(client_id) });
  expect(body).toEqual({ name: 'Published', publisher: 'client.example.com', returnsTo: '127.0.0.1:1' });
  const grant = await connect({}, client_id);
  expect((await site.agent((await grant.refresh()).access_token)).id).toBe(grant.agent.id);
});
