import { once } from 'node:events';
import { createServer } from 'node:http';
import * as modern from '@modelcontextprotocol/client';
import { auth as legacyAuth } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as LegacyTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, expectAccessible, leaveBy, owner, test, visit } from './support/browser';
import { outcomeOf, realServer } from './support/clients';

const info = { name: 'test-client', version: '1.0.0' };
const sdks = [
  { era: '1.x', host: '127.0.0.1', auth: legacyAuth, Transport: LegacyTransport, client: () => new LegacyClient(info) },
  {
    era: '2.x',
    host: 'localhost',
    auth: modern.auth,
    Transport: modern.StreamableHTTPClientTransport,
    client: () => new modern.Client(info, { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
  },
];

const callback = createServer((_, response) => response.end('Back at the client'));
test.beforeAll(() => once(callback.listen(0, '127.0.0.1'), 'listening'));
test.afterAll(() => callback.close().closeAllConnections());

/** The little that a client application keeps for its SDK. */
function clientApplication(name: string) {
  const redirectUrl = `http://127.0.0.1:${callback.address().port}/callback`;
  const kept = {};
  const slot = (key) => [() => kept[key], (value) => void Object.assign(kept, { [key]: value })];
  const [clientInformation, saveClientInformation] = slot('client');
  const [tokens, saveTokens] = slot('tokens');
  const [codeVerifier, saveCodeVerifier] = slot('verifier');
  const [discoveryState, saveDiscoveryState] = slot('discovery');
  const [signInUrl, redirectToAuthorization] = slot('signInUrl');
  return {
    redirectUrl,
    clientMetadata: { client_name: name, redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
    ...{ clientInformation, saveClientInformation, tokens, saveTokens, codeVerifier, saveCodeVerifier },
    ...{ discoveryState, saveDiscoveryState, signInUrl, redirectToAuthorization },
  };
}

for (const { era, host, auth, Transport, client: newClient } of sdks) {
  test(`a ${era} SDK client at ${host} connects through consent, refreshes, and ends with its agent`, async ({
    page,
    gatehouse,
  }) => {
    const id = `notes-${era[0]}`;
    const grants = { allowedToolNames: ['read_graph', 'create_entities'], readOnlyToolNames: ['read_graph'] };
    await gatehouse.addServer(
      id,
      realServer('memory', [], { MEMORY_FILE_PATH: `${gatehouse.storage.dataDir}/${id}` }),
      grants,
    );
    const serverUrl = new URL('/mcp', gatehouse.url.replace('127.0.0.1', host));
    const authProvider = clientApplication(`Client ${era}`);
    await expect(newClient().connect(new Transport(serverUrl, { authProvider }))).rejects.toThrow();

    await page.context().clearCookies();
    await visit(page, authProvider.signInUrl().href);
    await page.getByLabel('Email').fill(owner.email);
    await page.getByLabel('Password').fill(owner.password);
    await leaveBy(page, 'Sign in');
    await expect(page.getByRole('heading', { name: `Connect Client ${era}?` })).toBeVisible();
    await page.getByRole('button', { name: 'Allow' }).click();
    await expect(page.getByText('Choose at least one connection.')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('checkbox', { name: id }).check();
    await page.getByRole('radio', { name: 'Read only' }).check();
    await page.getByRole('button', { name: 'Allow' }).click();
    await expect(page.getByText('Back at the client')).toBeVisible();

    const back = new URL(page.url()).searchParams;
    await auth(authProvider, { serverUrl, authorizationCode: back.get('code'), iss: back.get('iss') });
    const client = newClient();
    await client.connect(new Transport(serverUrl, { authProvider }));
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names.filter((name) => name.startsWith('mcp__'))).toEqual([`mcp__${id}__read_graph`]);
    const call = async () => outcomeOf(await client.callTool({ name: `mcp__${id}__read_graph`, arguments: {} })).status;
    expect(await call()).toBe('ran');
    expect((await gatehouse.request('GET', '/agents', undefined, authProvider.tokens().access_token)).status).toBe(401);

    for (const atOnce of [1, 1, 2, 1]) {
      const before = authProvider.tokens().refresh_token;
      const outcomes = await Promise.all(Array.from({ length: atOnce }, () => auth(authProvider, { serverUrl })));
      expect(outcomes).toEqual(Array(atOnce).fill('AUTHORIZED'));
      expect(authProvider.tokens().refresh_token).not.toBe(before);
      expect(await call()).toBe('ran');
    }

    await visit(page, '/agents');
    await page.getByRole('link', { name: `Client ${era}` }).click();
    await page.getByRole('button', { name: 'Revoke' }).click();
    await page.getByRole('button', { name: 'Revoke agent' }).click();
    await expect(page).toHaveURL('/agents');
    await expect(call()).rejects.toThrow('This grant has ended');
    await client.close();
  });
}

test('Deny tells the client so, and an approver cannot consent at all', async ({ page, pageAs, gatehouse }) => {
  const authProvider = clientApplication('<b>Unwanted</b>');
  await legacyAuth(authProvider, { serverUrl: `${gatehouse.url}/mcp` });

  const approver = await pageAs('approver');
  await visit(approver, authProvider.signInUrl().href);
  await expect(approver.getByText('Only an owner can connect a client')).toBeVisible();

  await visit(page, authProvider.signInUrl().href);
  await expect(page.getByRole('heading')).toHaveText('Connect <b>Unwanted</b>?');
  await page.getByRole('button', { name: 'Deny' }).click();
  await expect(page).toHaveURL(/callback\?error=access_denied/);
  expect((await gatehouse.api('GET', '/agents')).items).toEqual([]);
});
