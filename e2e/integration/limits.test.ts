import { join } from 'node:path';
import { afterAll, afterEach, expect, onTestFinished, test } from 'vitest';
import { runCommand } from '@/e2e/support/backups';
import { eventually } from '@/e2e/support/cards';
import { bodyOf, outcomeOf, textOf } from '@/e2e/support/clients';
import { bin, startGatehouse } from '@/e2e/support/gatehouse';
import { rawClient } from '@/e2e/support/raw-client';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';

const KiB = 1024;
const MiB = 1024 * KiB;
const heapMiB = 192;

const [gatehouse, bystander] = await Promise.all([
  startGatehouse({ command: [process.execPath, `--max-old-space-size=${heapMiB}`, bin] }),
  scriptedServer({ tools: [tool('get_order'), tool('delete_order')] }),
]);
afterAll(() => gatehouse.close().then(bystander.close));
await gatehouse.addServer('shop', bystander.transport);
const { key } = await gatehouse.addAgent({ holdSeconds: 0 });
const agent = rawClient(gatehouse, key);
const outcome = async (name, args?) => outcomeOf(await agent.call(name, args));
const manyTools = (count) => Array.from({ length: count }, (_, index) => tool(`get_${index}`));
const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
const callWith = (json) =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"mcp__shop__get_order","arguments":${json}}}`;

afterEach(async () => expect((await outcome('mcp__shop__get_order')).status, 'it goes on serving').toBe('ran'));

async function serve(script, kind?) {
  const server = await scriptedServer(script, kind);
  onTestFinished(() => gatehouse.request('DELETE', '/connections/big').then(server.close));
  return server;
}
const add = async (script, fields?, kind?) =>
  gatehouse.addServer('big', (await serve(script, kind)).transport, undefined, fields);

test('5,000 tools may be on offer, of which 128 are admitted', async () => {
  const { admitted, refused } = await add({ tools: manyTools(5000), pageSize: 1000 });
  expect([admitted.length, new Set(refused.map(({ reason }) => reason))]).toEqual([
    128,
    new Set(['connection-tool-cap-reached']),
  ]);
  expect((await outcome('mcp__big__get_128')).reason).toBe('connection-tool-cap-reached');
});

test.each([5001, 150_000])('%i tools on offer are refused', async (count) => {
  const { transport } = await serve({ tools: manyTools(count) });
  expect(await gatehouse.api('POST', '/connections', { id: 'big', transport })).toMatchObject({
    status: 'down',
    error: expect.stringContaining('more than 5,000 tools'),
  });
});

test('a schema over 256 KiB costs only its tool, and a description is cut', async () => {
  const sized = (bytes) => ({
    inputSchema: { type: 'object', description: 'x'.repeat(bytes - '{"type":"object","description":""}'.length) },
  });
  const tools = [
    tool('get_at', sized(256 * KiB)),
    tool('get_over', sized(256 * KiB + 1)),
    tool('get_far_over', sized(8 * MiB)),
    tool('get_wordy', { description: 'word '.repeat(MiB) }),
  ];
  const { admitted, refused } = await add({ tools });
  expect(admitted.map(({ remoteName }) => remoteName)).toEqual(['get_at', 'get_wordy']);
  expect(refused.map(({ reason }) => reason)).toEqual(Array(2).fill('missing-or-invalid-input-schema'));
  const listed = (await agent.request('tools/list')).result.tools.find(({ name }) => name.endsWith('wordy'));
  expect(listed.description.match(/(word ?)+/)[0].length).toBeLessThanOrEqual(2048);
});

test('a result is cut at 48,000 bytes, and an image over 4 MiB is dropped', async () => {
  const png = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(3 * MiB)]);
  const get_image = { result: { content: [{ type: 'image', mimeType: 'image/png', data: png.toString('base64') }] } };
  await add({
    tools: [tool('get_text'), tool('get_image')],
    behaviours: { get_text: { text: 'é words ', repeat: 1.5 * MiB }, get_image },
  });
  for (const result of await Promise.all([1, 2, 3].map(() => agent.call('mcp__big__get_text')))) {
    expect(Buffer.byteLength(bodyOf(result).split('\n')[0])).toBeLessThanOrEqual(48_000);
    expect(textOf(result)).toContain('gatehouse_fetch_result');
  }
  const image = await agent.call('mcp__big__get_image');
  expect([image.content.map(({ type }) => type), bodyOf(image)]).toEqual([
    ['text'],
    expect.stringMatching(/image.*(limit|budget|large)/i),
  ]);
});

test.each(['stdio', 'http', 'sse'])(
  'a %s message over 16 MiB is an unknown outcome, and the connection lives on',
  async (kind) => {
    const behaviours = { get_huge: { text: 'x', repeat: (kind === 'stdio' ? heapMiB + 8 : 17) * MiB } };
    await add({ tools: [tool('get_huge'), tool('get_small')], behaviours }, {}, kind);
    expect(await outcome('mcp__big__get_huge')).toMatchObject({ status: 'unknown', reason: 'answer-too-large' });
    await eventually(async () => expect((await outcome('mcp__big__get_small')).status).toBe('ran'));
  },
);

test('a call that is never answered ends at its timeout', async () => {
  await add({ tools: [tool('get_never')], behaviours: { get_never: { hold: true } } }, { callTimeoutSeconds: 0.2 });
  expect(await outcome('mcp__big__get_never')).toMatchObject({ status: 'unknown', reason: 'timeout' });
});

test('a server that prints without end is given up', async () => {
  const flood = 'const more = () => process.stdout.write("x".repeat(65536), more); more()';
  onTestFinished(() => gatehouse.request('DELETE', '/connections/big'));
  const transport = { type: 'stdio', command: process.execPath, args: ['-e', flood] };
  expect(await gatehouse.api('POST', '/connections', { id: 'big', transport, connectTimeoutSeconds: 2 })).toMatchObject(
    { status: 'down', error: expect.stringMatching(/2 s|16 MiB/) },
  );
});

test.each(
  [
    ['/mcp', key, '4 MiB'],
    ['/api/v1/screen', gatehouse.env.GATEHOUSE_ADMIN_TOKEN, 'MiB'],
    ['/api/v1/import/preview', gatehouse.env.GATEHOUSE_ADMIN_TOKEN, 'MiB'],
    ['/api/auth/sign-in/email', '', ''],
  ].map(([path, token, words]) => ({ path, token, words })),
)('a body to $path that never ends is refused before it does', async ({ path, token, words }) => {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const response = await fetch(gatehouse.url + path, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', origin: gatehouse.url },
    body: new ReadableStream({ pull: (body) => body.enqueue(Buffer.alloc(64 * KiB, ' ')) }),
    duplex: 'half',
    signal: stop.signal,
  });
  expect([response.status, await response.text()]).toEqual([413, expect.stringContaining(words)]);
});

test.each([65, 600_000])('arguments nested %i deep are refused, by both kinds of request', async (depth) => {
  const call = callWith(nested(depth));
  for (const body of [call, `[${call}]`]) {
    const answer = await (await agent.post(body)).text();
    expect(answer).toContain('nested more than 64 levels');
  }
});

test('arguments that fill a request with a million values run', async () => {
  const { result } = await (await agent.post(callWith(`{"values":[${'{},'.repeat(1_000_000)}1]}`))).json();
  expect(outcomeOf(result).status).toBe('ran');
});

test('a config file of 10 MiB is read, and one byte more is refused', async () => {
  const file = (bytes) => JSON.stringify({ mcpServers: { a: { command: 'a' } } }).padEnd(bytes);
  expect((await gatehouse.api('POST', '/import/preview', { text: file(10 * MiB) })).connections).toHaveLength(1);
  expect(JSON.stringify(await gatehouse.request('POST', '/import/preview', { text: file(10 * MiB + 1) }))).toContain(
    '10 MiB',
  );
});

test('a hundred cards of a megabyte each can wait, be listed and be backed up, and one more is refused', async () => {
  const text = 'word '.repeat(MiB / 5);
  const open = (n) => outcome('mcp__shop__delete_order', { n, text });
  for (let n = 0; n < 100; n++) expect((await open(n)).status).toBe('pending');
  expect((await open(100)).reason).toBe('too-many-pending-cards');

  const listed = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await gatehouse.api('GET', `/approvals?status=pending&cursor=${cursor}`);
    listed.push(...page.items.map((card) => card.arguments.n));
    cursor = page.nextCursor;
  }
  expect(listed).toEqual([...Array(100).keys()]);
  expect((await runCommand(gatehouse.env, 'backup', join(gatehouse.storage.dataDir, 'large.backup'))).status).toBe(0);
});
