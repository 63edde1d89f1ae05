import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { httpServerForTest, patiently, serverForTest, upstreamForTest } from '@/e2e/support/servers/open-upstream';
import { tool } from '@/e2e/support/servers/scripted-server';

const tools = [tool('a')];

describe('a lost session', () => {
  test('is replaced, the tools are compared, and each refused call then runs once', async () => {
    const server = await serverForTest({ tools, json: true, noStream: true }, 'http');
    const { upstream, call, seen } = upstreamForTest(server.transport);
    await upstream.settled();
    server.update({ generation: 1, tools: [tool('a'), tool('b')] });

    const unchanged = () => seen.lists.at(-1).length === 1;
    const calls = [call('withdrawn', {}, { stillAllowed: unchanged }), ...Array.from({ length: 12 }, () => call('a'))];
    const [withdrawn, ...answers] = await Promise.all(calls);
    expect(withdrawn).toEqual({ kind: 'not-sent', reason: 'no-longer-allowed' });
    expect(answers.map(({ kind }) => kind)).toEqual(Array(12).fill('result'));
    expect(server.calls()).toHaveLength(12);
    expect(seen.lists).toHaveLength(2);
    expect(seen.states.map(({ status }) => status)).toEqual(['connected']);
  });

  test('is noticed with no call, when the server restarts', async () => {
    const server = await serverForTest({ tools }, 'http');
    const { upstream, names } = upstreamForTest(server.transport);
    await upstream.settled();
    await server.stop();
    await expect.poll(() => upstream.state.status, patiently).toBe('down');
    server.update({ tools: [tool('b')] });
    await server.start();
    await expect.poll(names, patiently).toEqual(['b']);
  });
});

test('closing ends the session on the server', async () => {
  const server = await serverForTest({ tools }, 'http');
  const { upstream } = upstreamForTest(server.transport);
  await upstream.settled();
  await upstream.close();
  await expect.poll(() => server.events('session-ended'), patiently).toHaveLength(1);
});

test('an http address that turns out to be an SSE server works', async () => {
  const server = await serverForTest({ tools }, 'sse');
  const { upstream, call } = upstreamForTest({ ...server.transport, type: 'http' });
  await upstream.settled();
  expect(await call('a')).toMatchObject({ kind: 'result' });
});

/** A hand-made 2025 server, for answers that the SDK never gives. */
async function plainServer(onCall, { announce = false } = {}) {
  const requests = [];
  const origin = await httpServerForTest(async (req, res) => {
    if (req.url === '/moved') return res.writeHead(307, { location: '/mcp' }).end();
    if (req.method !== 'POST') return res.writeHead(404).end();
    const { id, method } = await json(req);
    requests.push({ method, headers: req.headers });
    if (method === 'tools/call') return onCall(res, id);
    if (method === 'server/discover') return res.writeHead(500).end();
    const result = {
      protocolVersion: '2025-06-18',
      capabilities: {},
      serverInfo: { name: 'plain', version: '1' },
      tools,
    };
    const notice =
      announce && method === 'tools/list' ? [{ jsonrpc: '2.0', method: 'notifications/tools/list_changed' }] : [];
    res.writeHead(200, { 'mcp-session-id': 'one' }).end(JSON.stringify([...notice, { jsonrpc: '2.0', id, result }]));
  });
  return { origin, requests, calls: () => requests.filter(({ method }) => method === 'tools/call').length };
}

const succeed = (res, id) => res.end(JSON.stringify({ jsonrpc: '2.0', id, result: {} }));
const events = { 'content-type': 'text/event-stream' };
const noSession = JSON.stringify({ error: { code: -32000, message: 'Bad Request: No valid session ID provided' } });

test.each([
  [
    'a 502',
    (res) => res.writeHead(502).end(),
    { kind: 'lost', reason: 'answer-unusable', detail: expect.stringMatching('502') },
    1,
  ],
  [
    'keep-alives around its result',
    (res, id) => res.writeHead(200, events).write(`: hi\n\ndata: ping\n\ndata: {"id":${id},"result":{}}\r\n\r\n`),
    { kind: 'result' },
    1,
  ],
  ['a page', (res) => res.end('<html>'), { kind: 'lost', reason: 'answer-unusable' }, 1],
  ['no result', (res, id) => res.end(JSON.stringify({ id })), { kind: 'lost', reason: 'answer-unusable' }, 1],
  ["another's result", (res, id) => succeed(res, id + 1), { kind: 'lost', reason: 'answer-unusable' }, 1],
  ['a 303', (res) => res.writeHead(303, { location: '/mcp' }).end(), { kind: 'lost', reason: 'answer-unusable' }, 1],
  ['a dropped socket', (res) => res.destroy(), { kind: 'lost', reason: 'connection-lost' }, 1],
  ['an empty stream', (res) => res.writeHead(200, events).end(), { kind: 'lost', reason: 'connection-lost' }, 1],
  [
    'a stream that cannot be resumed',
    (res) => res.writeHead(200, events).end('id: 1\nretry: 1\ndata:\n\n'),
    { kind: 'lost', reason: 'connection-lost' },
    1,
  ],
  [
    '17 MiB of JSON',
    (res) => res.end(Buffer.alloc(17 * 2 ** 20, ' ')),
    { kind: 'lost', reason: 'answer-too-large' },
    1,
  ],
  ['a 401', (res) => res.writeHead(401).end(), { kind: 'not-sent', reason: 'connection-down' }, 1],
  ['an unknown session, always', (res) => res.writeHead(400).end(noSession), { kind: 'not-sent' }, 2],
])('a call answered with %s', async (_what, onCall, dispatch, sends) => {
  const server = await plainServer(onCall);
  const { upstream, call } = upstreamForTest({ type: 'http', url: server.origin });
  await upstream.settled();
  expect(await call('a')).toMatchObject(dispatch);
  expect(server.calls()).toBe(sends);
});

test('a server that announces a change whenever it is listed can still be called', async () => {
  const server = await plainServer(succeed, { announce: true });
  const { upstream, call } = upstreamForTest({ type: 'http', url: server.origin });
  await upstream.settled();
  expect(await call('a')).toEqual({ kind: 'result', result: {} });
});

test('credentials follow a redirect within their origin, and never to another', async () => {
  const server = await plainServer(succeed);
  const elsewhere = await httpServerForTest((_req, res) =>
    res.writeHead(307, { location: `${server.origin}/mcp` }).end(),
  );
  const credentialsAfter = async (url) => {
    const { upstream, call } = upstreamForTest({
      type: 'http',
      url: url.replace('//', '//me:p%40ss@'),
      headers: { 'X-Key': 'key' },
    });
    await upstream.settled();
    expect((await call('a')).kind).toBe('result');
    return new Set(server.requests.splice(0).map(({ headers }) => `${headers.authorization} ${headers['x-key']}`));
  };
  expect(await credentialsAfter(`${server.origin}/moved`)).toEqual(new Set([`Basic ${btoa('me:p@ss')} key`]));
  expect(await credentialsAfter(elsewhere)).toEqual(new Set(['undefined undefined']));
});

test('an SSE server cannot have messages posted to another origin', async () => {
  const other = await plainServer(succeed);
  const url = await httpServerForTest((_req, res) =>
    res.writeHead(200, events).write(`event: endpoint\ndata: ${other.origin}\n\n`),
  );
  const { upstream } = upstreamForTest({ type: 'sse', url });
  expect((await upstream.settled()).error).toMatch('sent to another origin');
  expect(other.requests).toEqual([]);
});
