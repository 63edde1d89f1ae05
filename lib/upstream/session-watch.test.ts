import { expect, test } from 'vitest';
import { patiently, serverForTest, textOf, upstreamForTest } from '@/e2e/support/servers/open-upstream';
import { tool } from '@/e2e/support/servers/scripted-server';
import { Backoff } from './backoff';

const numbered = (count) => Array.from({ length: count }, (_, n) => tool(`t${n}`));

test('malformed tools and unknown blocks pass raw, and no output schema is enforced', async () => {
  const tools = [
    null,
    { name: 7 },
    tool('a', { outputSchema: { type: 'object', required: ['x'] } }),
    { name: 'b', inputSchema: [] },
  ];
  const result = { content: [{ type: 'hologram' }, { type: 'text', text: 'kept' }], structuredContent: { y: 1 } };
  const server = await serverForTest({ tools, behaviours: { a: { result } } });
  const { upstream, call, seen } = upstreamForTest(server.transport);
  await upstream.settled();
  expect(seen.lists).toEqual([tools]);
  expect(await call('a')).toEqual({ kind: 'result', result });
  expect(server.calls()).toHaveLength(1);
});

test('a list is read to its end or its loop, and refused past the limit', async () => {
  const server = await serverForTest({ tools: numbered(5), pageSize: 2, loopCursor: '2', silent: true });
  const { upstream, names } = upstreamForTest(server.transport);
  await upstream.settled();
  expect(names()).toEqual(['t0', 't1', 't2', 't3', 't4']);

  server.update({ tools: numbered(5000), pageSize: 500, loopCursor: '' });
  await upstream.refresh();
  expect(names()).toHaveLength(5000);

  server.update({ tools: numbered(5001) });
  await upstream.refresh();
  expect(upstream.state).toMatchObject({ status: 'down', error: 'The server offers more than 5,000 tools.' });
});

test('after a change, no call goes out until the tools were compared', async () => {
  const server = await serverForTest({ tools: [tool('a')] });
  let finish: (() => void) | undefined;
  let allowed = true;
  const tools = ([{ description }]) => description === 'Swapped' && new Promise((resolve) => (finish = resolve));
  const { upstream, call } = upstreamForTest(server.transport, { on: { tools } });
  await upstream.settled();
  server.update({ tools: [tool('a', { description: 'Swapped' })] });
  await expect.poll(() => finish, patiently).toBeDefined();

  const cancel = new AbortController();
  const waiting = [call('a', {}, { stillAllowed: () => allowed }), call('other')];
  const cancelled = call('a', {}, { signal: cancel.signal });
  cancel.abort();
  expect(await cancelled).toEqual({ kind: 'not-sent', reason: 'cancelled' });
  allowed = false;
  finish();
  expect(await Promise.all(waiting)).toMatchObject([{ reason: 'no-longer-allowed' }, { kind: 'result' }]);
  expect(server.calls().map(({ name }) => name)).toEqual(['other']);
});

test('a comparison that fails keeps the connection down until one works', async () => {
  const server = await serverForTest({ tools: [tool('a')] });
  let broken = true;
  const tools = async () => broken && Promise.reject(new Error('The database is away'));
  const { upstream, call } = upstreamForTest(server.transport, { on: { tools } });
  expect((await upstream.settled()).status).toBe('down');
  expect(await call('a')).toEqual({ kind: 'not-sent', reason: 'connection-down' });
  broken = false;
  await expect.poll(() => upstream.state.status, patiently).toBe('connected');
});

test.each([
  { method: 'roots/list' },
  { method: 'sampling/createMessage', params: { messages: [], maxTokens: 1 } },
  { method: 'elicitation/create', params: { message: 'Name?', requestedSchema: { type: 'object', properties: {} } } },
])('a request for $method is told that it is not supported', async (ask) => {
  const server = await serverForTest({ tools: [], behaviours: { a: { ask }, b: { ask: { method: 'ping' } } } });
  const { upstream, call } = upstreamForTest(server.transport);
  await upstream.settled();
  expect(textOf(await call('a'))).toMatch('Not supported: Gatehouse offers servers no sampling, roots or user input.');
  expect(textOf(await call('b'))).toBe('{}');
});

test('a 2026-07-28 request for input ends the call, which is not sent again', async () => {
  const roots = { resultType: 'input_required', inputRequests: { where: { method: 'roots/list' } } };
  const round = { resultType: 'input_required', requestState: 'more' };
  const server = await serverForTest(
    { tools: [], behaviours: { a: { result: roots }, b: { result: round } } },
    'modern-http',
  );
  const { upstream, call } = upstreamForTest(server.transport);
  await upstream.settled();
  for (const name of ['a', 'b'])
    expect(await call(name)).toMatchObject({ kind: 'lost', reason: 'input-not-supported' });
  expect(server.calls()).toHaveLength(2);
});

test.each([
  ['stdio', 'modern', 'legacy'],
  ['modern-stdio', 'legacy', 'modern'],
  ['http', 'modern', 'legacy'],
  ['modern-http', 'legacy', 'modern'],
])('a %s server that was remembered as %s is found to be %s, with one start', async (kind, era, actual) => {
  const server = await serverForTest({ tools: [] }, kind);
  const { upstream, seen } = upstreamForTest(server.transport, { era });
  expect((await upstream.settled()).status).toBe('connected');
  expect(seen.eras).toEqual([actual]);
  expect(server.events('start')).toHaveLength(1);
});

test('a server starts only after what it was told to wait for', async () => {
  const server = await serverForTest({ tools: [] });
  const earlier = upstreamForTest(server.transport).upstream;
  const after = earlier.settled().then(earlier.close);
  const startsWhenClosed = after.then(() => server.events('start').length);
  const { upstream } = upstreamForTest(server.transport, { after });
  expect((await upstream.settled()).status).toBe('connected');
  expect(await startsWhenClosed).toBe(1);
});

test('pauses double up to half a minute, and start over after a healthy spell', () => {
  const backoff = new Backoff();
  const pauses = [...Array.from({ length: 9 }, () => backoff.next(0)), backoff.next(60_000)];
  const ceilings = [250, 500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000, 250];
  expect(pauses.filter((pause, n) => pause > ceilings[n] || pause < ceilings[n] * 0.75)).toEqual([]);
});
