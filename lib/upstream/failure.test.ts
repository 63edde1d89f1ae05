import { describe, expect, test } from 'vitest';
import { memoryStore } from '@/e2e/support/servers/memory-store';
import { httpServerForTest, patiently, serverForTest, upstreamForTest } from '@/e2e/support/servers/open-upstream';
import { tool } from '@/e2e/support/servers/scripted-server';

const secret = ['hunter', '2', 'x'.repeat(12)].join('');
const node = (code) => ({ type: 'stdio', command: process.execPath, args: ['-e', code, secret] });
const idle = 'setInterval(() => {}, 1000)';
const answering = (fields) =>
  node(`readline.createInterface(process.stdin).on('line', (line) =>
    console.log(JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(line).id, ...${JSON.stringify(fields)} })))`);

async function expectDown(transport, cause, limits = {}) {
  const oauth = { store: memoryStore(), redirectUrl: 'http://localhost/oauth/callback' };
  const { upstream, call } = upstreamForTest(transport, { limits, oauth });
  const state = await upstream.settled();
  expect(state).toMatchObject({ status: 'down', error: expect.stringContaining(cause) });
  expect(state.error).not.toContain(secret);
  expect(await call('a')).toEqual({ kind: 'not-sent', reason: 'connection-down' });
  return upstream;
}

describe('a command', () => {
  test.each([
    [{ command: 'no-such-program' }, 'The command "no-such-program" was not found: install it'],
    [{ command: `npx server --key ${secret}` }, 'The command "npx …" was not found: give its arguments'],
    [{ command: `KEY=${secret} server` }, 'The command "KEY …" was not found'],
    [{ command: '/no such folder/server' }, 'There is no program at "/no …": check the path'],
    [{ command: import.meta.filename }, 'is not a program that Gatehouse may run'],
    [{ command: 'node', cwd: '/no/such/folder' }, 'The working folder "/no/such/folder" does not exist.'],
    [{ command: 'node', args: [`${secret}\0`] }, 'holds a NUL character'],
    [node('process.exit(7)'), 'The server exited with code 7 before it answered.'],
    [node('console.log("Usage: " + process.argv[1])'), 'exited with code 0 after printing text that is not MCP'],
    [node('setInterval(() => console.log("noise\\n".repeat(5000)), 1)'), 'prints text that is not MCP'],
    [answering({ error: { code: -32000, message: secret } }), 'refused the MCP handshake with error -32000'],
    [answering({ result: { protocolVersion: '1999' } }), 'speaks no version of MCP'],
  ])('fails with a cause: %#, $1', (fields, cause) => expectDown({ type: 'stdio', ...fields }, cause));

  test('that hangs is given up', () =>
    expectDown(node(idle), 'did not answer the MCP handshake within 0.3 seconds', { connectTimeoutSeconds: 0.3 }));

  test('that prints garbage and hangs is told from one that only hangs', () =>
    expectDown(
      { type: 'stdio', command: 'sh', args: ['-c', 'echo "{ready}"; read a; read b'] },
      'prints text that is not MCP',
      {
        connectTimeoutSeconds: 2,
      },
    ));

  test('leaves its last words, from the start of a line', async () => {
    const upstream = await expectDown(
      node('console.error("x".repeat(50000) + "\\nMissing TOKEN"); process.exitCode = 1'),
      'code 1',
    );
    expect(upstream.stderr()).toBe('Missing TOKEN\n');
  });

  test('gets its arguments as they are, with no shell', async () => {
    const args = ['-e', 'console.error(JSON.stringify(process.argv.slice(1)))', 'a b', '$HOME', '; echo', '*'];
    const upstream = await expectDown({ type: 'stdio', command: process.execPath, args }, 'exited');
    expect(JSON.parse(upstream.stderr())).toEqual(args.slice(2));
  });

  test('works although it starts slowly and prints a banner', async () => {
    const { transport } = await serverForTest({ tools: [tool('a')] });
    const args = ['-c', 'echo "[info] Starting"; sleep 1; exec "$@"', 'sh', transport.command, ...transport.args];
    const { upstream } = upstreamForTest({ type: 'stdio', command: 'sh', args });
    expect((await upstream.settled()).status).toBe('connected');
    expect(upstream.stderr()).toBe('[info] Starting\n');
  });

  test('that sends messages nested without end loses only those', async () => {
    const { upstream, seen } = upstreamForTest(
      node(`const deep = '['.repeat(100000) + ']'.repeat(100000);
      readline.createInterface(process.stdin).on('line', (line) => {
        const { id, method } = JSON.parse(line);
        console.log('{"jsonrpc":"2.0","method":7,"params":' + deep + '}');
        const result = method === 'tools/list'
          ? '{"tools":[{"name":"deep","inputSchema":' + deep + '},{"name":"plain","inputSchema":{}}]}'
          : '{"protocolVersion":"2025-11-25","capabilities":{},"serverInfo":{"name":"a","version":"1"}}';
        if (id !== undefined) console.log('{"jsonrpc":"2.0","id":' + id + ',"result":' + result + '}');
      })`),
    );
    expect((await upstream.settled()).status).toBe('connected');
    expect(seen.lists).toEqual([[{ name: 'deep' }, { name: 'plain', inputSchema: {} }]]);
  });

  test('that stops answering is replaced', async () => {
    const server = await serverForTest({ tools: [tool('a')] });
    const { upstream, call, seen } = upstreamForTest(server.transport);
    await upstream.settled();
    process.kill(server.events('start')[0].pid, 'SIGSTOP');
    upstream.setLimits({ connectTimeoutSeconds: 0.2, callTimeoutSeconds: 0.2 });
    expect(await call('a')).toMatchObject({ kind: 'lost', reason: 'timeout' });
    await expect.poll(() => seen.states[1]?.error, patiently).toBe('The server did not answer within 0.2 seconds.');
    upstream.setLimits({ connectTimeoutSeconds: 60, callTimeoutSeconds: 60 });
    await expect.poll(() => upstream.state.status, patiently).toBe('connected');
  });
});

describe.each(['http', 'sse'])('an %s address', (type) => {
  test.each([
    [404, {}, "HTTP 404 (Not Found): check the address's path"],
    [401, {}, 'HTTP 401 (Unauthorized): it needs credentials'],
    [403, {}, 'HTTP 403 (Forbidden)'],
    [502, {}, 'HTTP 502 (Bad Gateway)'],
    [200, { 'content-type': 'text/html' }, 'answers with something that is not MCP'],
    [307, { location: '/again' }, 'redirects in a circle'],
    [307, { location: 'file:///tools' }, 'redirects to an address that is invalid'],
  ])('that answers %i %j', async (status, headers, cause) => {
    const origin = await httpServerForTest((req, res) => res.writeHead(status, headers).end(`<p>${req.url}`));
    await expectDown({ type, url: `${origin}/${secret}?key=${secret}`, headers: { 'X-Key': secret } }, cause);
  });

  test('that never answers', async () => {
    const cause = type === 'http' ? 'did not answer the MCP handshake' : 'never said where to send messages';
    await expectDown({ type, url: await httpServerForTest(() => {}) }, cause, { connectTimeoutSeconds: 0.3 });
  });

  test('with https for a plain server, or a header that HTTP forbids', async () => {
    const url = await httpServerForTest(() => {});
    await expectDown({ type, url: url.replace('http', 'https') }, 'does not speak TLS');
    await expectDown({ type, url, headers: { 'X-Key': `${secret}\r\nHost: b` } }, 'that HTTP does not allow');
  });

  test('with a wrong key, and then with no server', async () => {
    const server = await serverForTest({ tools: [], requireHeaders: { Authorization: 'Bearer right' } }, type);
    await expectDown({ ...server.transport, headers: { Authorization: `Bearer ${secret}` } }, 'HTTP 401');
    const { upstream } = upstreamForTest({ ...server.transport, headers: { Authorization: 'Bearer right\n' } });
    expect((await upstream.settled()).status).toBe('connected');
    await server.stop();
    await expectDown(server.transport, `Nothing accepts connections at ${new URL(server.transport.url).host}`);
  });
});
