import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { connectClient, realServer } from '@/e2e/support/clients';
import { freePort, startGatehouse } from '@/e2e/support/gatehouse';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';

const gatehouse = await startGatehouse();
const { api, request } = gatehouse;
const token = ['a', 'made', 'up', 'credential'].join('-');
const headers = { Authorization: `Bearer ${token}` };
const guarded = await scriptedServer({ tools: [tool('get_a')], requireHeaders: headers }, 'http');
await gatehouse.addServer('steady', realServer('everything'), ['get-sum']);
const client = await connectClient(gatehouse, (await gatehouse.addAgent()).key);

afterAll(async () => {
  await client.close();
  await Promise.all([gatehouse.close(), guarded.close()]);
});

const program = (source) => ({ type: 'stdio', command: process.execPath, args: ['-e', source] });
const outcome = async (name, args = {}) => (await client.call(name, args)).outcome;

test.each([
  ['missing', { type: 'stdio', command: 'no-such-command-here', args: ['a b'] }, /not found/i, ''],
  ['exits', program('console.error("No licence"); process.exit(3)'), /code 3/, 'No licence'],
  ['hangs', program('setInterval(() => {}, 1000)'), /2 s/, '', { connectTimeoutSeconds: 2 }],
  [
    'garbage',
    program('console.log("Welcome!"); setInterval(() => {}, 1000)'),
    /not MCP|JSON/,
    'Welcome!',
    { connectTimeoutSeconds: 5 },
  ],
  ['nobody', { type: 'http', url: `http://127.0.0.1:${await freePort()}/mcp` }, /Nothing accepts connections/, ''],
  ['wrong-path', { type: 'http', url: `${gatehouse.url}/api/v1/nothing` }, /40[45]/, ''],
  ['unauthorized', guarded.transport, /401|sign/i, ''],
])(
  '%s: the cause is shown, what was typed is kept, and others go on',
  async (id, transport, cause, stderr, limits = {}) => {
    const created = await api('POST', '/connections', { id, transport, ...limits });
    expect(created).toMatchObject({
      id,
      status: expect.stringMatching(/down|needs-sign-in/),
      error: expect.stringMatching(cause),
    });
    expect(await api('GET', `/connections/${id}`)).toMatchObject({
      transport,
      stderr: expect.stringContaining(stderr),
    });
    expect((await outcome('mcp__steady__get-sum', { a: 1, b: 2 })).status).toBe('ran');
    await api('DELETE', `/connections/${id}`);
  },
);

test('a wrong credential is mended by an edit, and a mask keeps it for the same origin only', async () => {
  const wrong = { ...guarded.transport, headers: { Authorization: 'Bearer wrong' } };
  expect((await api('POST', '/connections', { id: 'edit', transport: wrong })).error).toMatch(/401/);
  expect((await api('PATCH', '/connections/edit', { transport: { ...wrong, headers } })).status).toBe('connected');
  const { transport } = await api('GET', '/connections/edit');
  const samePlace = { ...transport, url: `${transport.url}?v=2` };
  expect((await api('PATCH', '/connections/edit', { transport: samePlace })).status).toBe('connected');
  const elsewhere = await request('PATCH', '/connections/edit', { transport: { ...transport, url: gatehouse.url } });
  expect(elsewhere).toMatchObject({
    status: 400,
    body: { error: { message: expect.stringContaining('Authorization') } },
  });
});

test('a credential is in no answer, log or file', async () => {
  const server = await scriptedServer({
    tools: [tool('get_a', { description: `Uses ${token}.` })],
    behaviours: { get_a: { env: true, stderr: `using ${token}\n` } },
  });
  await gatehouse.addServer('secret', { ...server.transport, env: { SERVICE_TOKEN: token } });
  const result = await client.call('mcp__secret__get_a');
  expect(result.body).toContain('SERVICE_TOKEN');
  await expect
    .poll(async () => (await api('GET', '/connections/secret')).stderr, { timeout: 30_000 })
    .toContain('using');
  const paths = ['', '/secret', '/secret/surface', '/secret/report'].map((path) => `/connections${path}`);
  const answers = await Promise.all([...paths, '/changes', '/calls'].map((path) => api('GET', path)));
  expect(JSON.stringify([answers, result, await client.client.listTools(), gatehouse.output()])).not.toContain(token);

  await gatehouse.stop();
  const files = readdirSync(gatehouse.storage.dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(token))).toEqual([]);
  await gatehouse.start();
  await api('DELETE', '/connections/secret');
  await server.close();
});

test('a call is told when its connection is paused, off, down or removed', async () => {
  const server = await scriptedServer({ tools: [tool('get_a')] }, 'http');
  await gatehouse.addServer('life', server.transport);
  const reason = async () => (await outcome('mcp__life__get_a')).reason;
  const patch = (fields) => api('PATCH', '/connections/life', fields);

  await api('PUT', '/paused', { paused: true });
  expect(await reason()).toMatch(/paused/);
  await api('PUT', '/paused', { paused: false });
  await patch({ paused: true });
  expect(await reason()).toBe('connection-paused');
  expect((await patch({ paused: false, enabled: false })).status).toBe('off');
  expect(await reason()).toBe('connection-off');
  expect(await client.toolNames()).not.toContain('mcp__life__get_a');
  expect((await patch({ enabled: true })).status).toBe('connected');
  expect((await outcome('mcp__life__get_a')).status).toBe('ran');

  await server.close();
  await api('POST', '/connections/life/refresh');
  expect(await outcome('mcp__life__get_a')).toMatchObject({ status: 'failed', reason: 'connection-down' });
  expect(await client.toolNames()).toContain('mcp__life__get_a');
  await api('DELETE', '/connections/life');
  expect(await reason()).toBe('connection-removed');
});

test.each([
  ['a taken id', 'POST', '/connections', { id: 'steady', transport: program('') }, 409],
  ['a bad id', 'POST', '/connections', { id: 'Bad_Id', transport: program('') }, 400],
  ['a misspelt limit', 'PATCH', '/connections/steady', { maxTool: 1 }, 400],
  ['a name that cannot be stored', 'PUT', '/connections/steady/grants', { allowedToolNames: ['a\u0000'] }, 400],
  ['an unknown connection', 'PUT', '/connections/nope/grants', { allowedToolNames: [] }, 404],
  ['an unknown tool', 'POST', '/explain', { connectionId: 'steady', remoteName: 'nope' }, 404],
])('%s is refused, and nothing changes', async (_, method, path, body, status) => {
  expect((await request(method, path, body)).status).toBe(status);
  expect(await api('GET', '/connections/steady')).toMatchObject({
    transport: { args: realServer('everything').args },
    admittedCount: 1,
  });
});
