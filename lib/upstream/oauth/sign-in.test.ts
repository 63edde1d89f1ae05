import { expect, test } from 'vitest';
import { memoryStore } from '@/e2e/support/servers/memory-store';
import { patiently, serverForTest, upstreamForTest } from '@/e2e/support/servers/open-upstream';
import { answerSignIn, tool } from '@/e2e/support/servers/scripted-server';
import { oauthSecrets } from './stored-sign-in';

async function protectedServer() {
  const server = await serverForTest({ tools: [tool('a')], silent: true }, 'oauth');
  const oauth = { store: memoryStore(), redirectUrl: 'http://localhost/oauth/callback', statePrefix: 'notes' };
  const instance = (fields = {}) => upstreamForTest({ ...server.transport, ...fields }, { oauth });
  return { server, store: oauth.store, instance };
}

const callback = async (upstream, decision?) =>
  (await answerSignIn(await upstream.beginSignIn(), decision)).searchParams;
const signIn = async (upstream) => upstream.finishSignIn(await callback(upstream));

test('a sign-in begun on one instance is finished on another, and both connect', async () => {
  const { server, store, instance } = await protectedServer();
  const [first, second] = [instance(), instance()];
  expect(await first.upstream.settled()).toMatchObject({
    status: 'needs-sign-in',
    error: 'The server asks you to sign in.',
  });
  expect(await first.call('a')).toEqual({ kind: 'not-sent', reason: 'connection-needs-sign-in' });

  const params = await callback(first.upstream);
  expect(params.get('state')).toMatch(/^notes\.[\w-]{43}$/);
  await second.upstream.finishSignIn(params);
  expect(await second.call('a')).toMatchObject({ kind: 'result' });
  await expect.poll(() => first.upstream.state.status, patiently).toBe('connected');
  await expect(second.upstream.finishSignIn(params)).rejects.toThrow('expired or was already used');
  expect(oauthSecrets(await store.load())).toContain(server.events('sign-in')[0].accessToken);
});

test('successive and concurrent expiries each cost one refresh, and each call runs once', async () => {
  const { server, instance } = await protectedServer();
  const first = instance();
  await signIn(first.upstream);
  const second = instance();
  await second.upstream.settled();

  for (const expiries of [1, 2]) {
    server.update({ oauth: { expiries } });
    expect(await first.call('a')).toMatchObject({ kind: 'result' });
    expect(server.events('refresh')).toHaveLength(expiries);
  }
  await second.call('a');
  for (const expiries of [3, 4]) {
    server.update({ oauth: { expiries } });
    const answers = await Promise.all([first, second, first, second].map(({ call }) => call('a')));
    expect(answers.map(({ kind }) => kind)).toEqual(Array(4).fill('result'));
    expect(server.events('refresh')).toHaveLength(expiries);
  }
  expect(server.events('refused-grant')).toEqual([]);
  expect(server.calls()).toHaveLength(11);

  server.update({ oauth: { expiries: 5 } });
  const answers = [true, false];
  expect(await first.call('a', {}, { stillAllowed: () => answers.shift() })).toMatchObject({
    reason: 'no-longer-allowed',
  });
  expect(server.calls()).toHaveLength(11);
});

test.each([
  ['is known to have expired', 0, 'result'],
  ['ended early, and the call is not sent a third time', 3600, 'not-sent'],
])("another instance's token is refreshed too when it %s", async (_how, expiresIn, kind) => {
  const { server, instance } = await protectedServer();
  const first = instance();
  await signIn(first.upstream);
  const second = instance();
  await second.upstream.settled();
  server.update({ oauth: { expiries: 1, expiresIn } });
  await first.call('a');
  server.update({ oauth: { expiries: 2 } });

  expect(await second.call('a')).toMatchObject({ kind });
  expect(await second.call('a')).toMatchObject({ kind: 'result' });
  expect(server.events('refresh')).toHaveLength(2);
});

test('an outage of the authorization server does not cost the sign-in; a revocation does, and says so', async () => {
  const { server, instance } = await protectedServer();
  const { upstream, call, seen } = instance();
  await signIn(upstream);

  server.update({ oauth: { expiries: 1, tokenEndpointDown: true } });
  expect(await call('a')).toEqual({ kind: 'not-sent', reason: 'connection-down' });
  expect(upstream.state.error).toMatch('The token could not be refreshed.');
  server.update({ oauth: { expiries: 1 } });
  await expect.poll(() => upstream.state.status, patiently).toBe('connected');

  server.update({ oauth: { revocations: 1 } });
  expect(await call('a')).toEqual({ kind: 'not-sent', reason: 'connection-needs-sign-in' });
  expect(upstream.state).toMatchObject({ status: 'needs-sign-in', error: expect.stringContaining('has lapsed') });
  expect(seen.lists.at(-1)).toHaveLength(1);
  await signIn(upstream);
  expect(await call('a')).toMatchObject({ kind: 'result' });
  expect(server.calls()).toHaveLength(1);
});

test('a demand for more scope costs only that call, and the owner is asked for the old scope and the new', async () => {
  const { server, instance } = await protectedServer();
  const { upstream, call } = instance();
  await signIn(upstream);
  const other = instance();
  await other.upstream.settled();
  server.update({ oauth: { scope: 'admin' } });

  expect(await call('a')).toEqual({
    kind: 'not-sent',
    reason: 'connection-needs-sign-in',
    detail: expect.stringContaining('This tool needs more access'),
  });
  expect(upstream.state).toMatchObject({ status: 'connected', error: expect.stringContaining('more access') });

  // Calls within the granted scope go on, also past a refresh.
  server.update({ oauth: { expiries: 1 } });
  expect(await call('a')).toMatchObject({ kind: 'result' });

  const page = await upstream.beginSignIn();
  expect(page.searchParams.get('scope')).toBe('notes admin');
  await other.upstream.refresh();
  await upstream.finishSignIn((await answerSignIn(page)).searchParams);
  server.update({ oauth: { expiries: 1, scope: 'admin' } });
  expect(upstream.state).toEqual({ status: 'connected', since: expect.any(Number) });
  expect(await call('a')).toMatchObject({ kind: 'result' });
  expect(await other.call('a')).toMatchObject({ kind: 'result' });
});

test('a callback with the wrong state or issuer, or a refusal, gets no token', async () => {
  const { server, instance } = await protectedServer();
  const { upstream } = instance();
  for (const [decision, spoil, cause] of [
    ['allow', (params) => params.set('state', 'notes.guess'), 'expired or was already used'],
    ['allow', (params) => params.set('iss', 'https://other.test'), 'another issuer'],
    ['allow', (params) => params.delete('iss'), 'another issuer'],
    ['allow', (params) => params.set('code', 'wrong'), 'refused (invalid_grant)'],
    ['deny', () => {}, 'Access was declined'],
  ]) {
    const params = await callback(upstream, decision);
    spoil(params);
    await expect(upstream.finishSignIn(params)).rejects.toThrow(cause);
  }
  expect(server.events('sign-in')).toEqual([]);
  expect(upstream.state.status).toBe('needs-sign-in');
});

test('a sign-in that cannot begin says why', async () => {
  const { server, instance } = await protectedServer();
  for (const [oauth, cause] of [
    [{ noRegistration: true }, 'enter the client ID'],
    [{ metadata: { issuer: 'https://other.test' } }, 'another issuer'],
    [{ metadata: { authorization_endpoint: 'file:///page' } }, 'not a web address'],
  ]) {
    server.update({ oauth });
    await expect(instance().upstream.beginSignIn()).rejects.toThrow(cause);
  }
});

test('tokens are not used once the address is edited', async () => {
  const { server, instance } = await protectedServer();
  await signIn(instance().upstream);
  expect((await instance().upstream.settled()).status).toBe('connected');
  expect((await instance({ url: `${server.transport.url}?tenant=b` }).upstream.settled()).status).toBe('needs-sign-in');
});
