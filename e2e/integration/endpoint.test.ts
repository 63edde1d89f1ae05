import { request } from 'node:http';
import { join } from 'node:path';
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { eventually, loggedCall } from '@/e2e/support/cards';
import { connectClient, eras, outcomeOf } from '@/e2e/support/clients';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { messagesOf, rawClient } from '@/e2e/support/raw-client';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';

const sqlSchema = { type: 'object', properties: { sql: { type: 'string', description: 'The SQL statement to run' } } };
const tools = [
  tool('list_orders', { description: 'Lists the orders of the shop.' }),
  tool('update_order'),
  tool('get_long'),
  tool('get_crash'),
  tool('delete_order'),
  tool('run_sql', { inputSchema: sqlSchema }),
];
const picks = { allowedToolNames: tools.map(({ name }) => name), readOnlyToolNames: ['list_orders', 'run_sql'] };
const list = 'mcp__shop__list_orders';
const update = 'mcp__shop__update_order';
let gatehouse;
let server;
let key;
let raw;

const agentWith = async (fields) => rawClient(gatehouse, (await gatehouse.addAgent(fields)).key);
const reasonOf = async (client, name, args) => outcomeOf(await client.call(name, args)).reason;

beforeAll(async () => {
  const behaviours = { get_long: { text: 'é123456789\n', repeat: 20_000 }, get_crash: { exit: 1 } };
  [gatehouse, server] = await Promise.all([startGatehouse(), scriptedServer({ tools, behaviours })]);
  await gatehouse.addServer('shop', server.transport, picks);
  ({ key } = await gatehouse.addAgent());
  raw = rawClient(gatehouse, key);
});

afterAll(() => Promise.all([gatehouse?.close(), server?.close()]));

describe('the door', () => {
  it.each(['', 'not-a-key'])('answers 401 and where to sign in, for the key %j', async (wrong) => {
    const response = await rawClient(gatehouse, wrong).send('tools/list');
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([
      401,
      expect.stringContaining('resource_metadata='),
    ]);
  });

  it("does not take an admin token for an agent's key", async () => {
    expect((await rawClient(gatehouse, gatehouse.env.GATEHOUSE_ADMIN_TOKEN).send('tools/list')).status).toBe(401);
  });

  it.each([
    ['/mcp', { host: 'rebound.example' }],
    ['/mcp', { origin: 'https://elsewhere.example' }],
    ['/mcp', { origin: 'null' }],
    ['/api/v1/agents', { origin: 'http://127.0.0.1:1' }],
  ])('refuses %s with %j', async (path, headers) => {
    const { statusCode } = await new Promise((resolve) =>
      request(
        gatehouse.url + path,
        { method: 'POST', headers: { authorization: `Bearer ${key}`, ...headers } },
        resolve,
      ).end(),
    );
    expect(statusCode).toBe(403);
  });

  it.each([
    ['text that is not JSON', '{"jsonrpc":', 400, -32700],
    ['no body', '', 400, -32700],
    ['JSON that is no message', '{"a":1}', 400, -32600],
    ['a body over 4 MiB', JSON.stringify('x'.repeat(4 * 1024 * 1024)), 413, -32000],
  ])('answers %s with a protocol error', async (_, body, status, code) => {
    const response = await raw.post(body);
    expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
  });

  it('takes a batch through the same checks', async () => {
    const call = (id, name) => ({
      jsonrpc: '2.0',
      id,
      method: 'tools/call',
      params: { name, arguments: { sql: 'DROP TABLE t' } },
    });
    const answers = await messagesOf(await raw.post([call(1, 'mcp__shop__run_sql'), call(2, 'gatehouse_status')]));
    expect(answers.sort((a, b) => a.id - b.id).map(({ result }) => outcomeOf(result).status)).toEqual([
      'refused',
      'ran',
    ]);
  });

  it('refuses a 2026 call whose header names another tool than its body', async () => {
    const response = await rawClient(gatehouse, key, 'modern').send(
      'tools/call',
      { name: update },
      { headers: { 'mcp-name': list } },
    );
    expect([response.status, (await response.json()).error.code]).toEqual([400, -32020]);
  });
});

describe('a call is refused, and never reaches the server,', () => {
  const nested = (depth) => JSON.parse(`${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`);

  it.each([
    ['arguments-too-deep', update, () => nested(65)],
    ['data-folder-path', list, () => ({ filter: [{ path: join(gatehouse.storage.dataDir, 'secret') }] })],
    ['write-on-read-only-tool', 'mcp__shop__run_sql', () => ({ sql: "INSERT INTO orders VALUES ('a')" })],
    [
      'placeholder-in-arguments',
      update,
      () => ({ text: `password: ${['[REDACTED', 'gatehouse', 'password]'].join(':')}` }),
    ],
  ])('for %s', async (reason, name, args) => {
    const before = server.calls().length;
    expect(outcomeOf(await raw.call(name, args()))).toMatchObject({ status: 'refused', reason });
    expect(server.calls()).toHaveLength(before);
  });

  it.each(['9007199254740993', '1e400', '0.1234567890123456789012'])('when %s would lose digits', async (number) => {
    const body = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${update}","arguments":{"id":${number}}}}`;
    expect(outcomeOf((await (await raw.post(body)).json()).result).reason).toBe('inexact-number');
  });

  it("outside the agent's scope or access, and those tools are not listed", async () => {
    const [none, reader] = [await agentWith({ connectionIds: [] }), await agentWith({ access: 'read' })];
    const external = async (client) =>
      (await client.request('tools/list')).result.tools.flatMap(({ name }) => (name.startsWith('mcp__') ? name : []));
    expect([await external(none), await external(reader)]).toEqual([[], [list, 'mcp__shop__run_sql']]);
    expect(await reasonOf(none, list)).toBe('connection-out-of-scope');
    expect(await reasonOf(reader, update)).toBe('agent-read-only');
    expect(outcomeOf(await reader.call(list)).status).toBe('ran');
  });

  it.each([
    ['connection-paused', 'PATCH', '/connections/shop'],
    ['all-paused', 'PUT', '/paused'],
  ])('for %s, until the brake is let go', async (reason, method, path) => {
    await gatehouse.api(method, path, { paused: true });
    expect(await reasonOf(raw, list)).toBe(reason);
    await gatehouse.api(method, path, { paused: false });
    expect(outcomeOf(await raw.call(list)).status).toBe('ran');
  });

  it("past the agent's call limit, with when to retry", async () => {
    const limited = await agentWith({ callsPerMinute: 2 });
    await Promise.all([limited.call(list), limited.call(list)]);
    const { reason, retryAfterSeconds } = outcomeOf(await limited.call(list));
    expect(reason).toBe('rate-limited');
    expect(retryAfterSeconds).toBeGreaterThan(0);
    expect(retryAfterSeconds).toBeLessThanOrEqual(60);
  });
});

it('passes arguments on unaltered, up to the limit of nesting', async () => {
  const json = `{"__proto__":{"x":1},"nul":"a\\u0000b","half":"\\ud800","big":9007199254740991,"deep":${'['.repeat(63)}${']'.repeat(63)}}`;
  const body = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${update}","arguments":${json}}}`;
  const { status, callId } = outcomeOf((await (await raw.post(body)).json()).result);
  expect(status).toBe('ran');
  const { nul, half, big, deep } = JSON.parse(json);
  expect(server.calls().at(-1).arguments).toMatchObject({ nul, half, big, deep });
  expect((await gatehouse.api('GET', '/calls?limit=1')).items[0].id).toBe(callId);
});

it('logs a call to a name that does not exist', async () => {
  expect((await raw.request('tools/call', { name: 'no\u0000such', arguments: { marker: 1 } })).error.code).toBe(-32602);
  await loggedCall(gatehouse, { marker: 1 }, { status: 'refused', reason: 'unknown-tool' });
});

it('pages a long result whole, for that agent only and only while it has the tool', async () => {
  const agent = await connectClient(gatehouse, key);
  let page = await agent.call('mcp__shop__get_long');
  const { callId } = page.outcome;
  let whole = '';
  for (;;) {
    whole += page.body.replace(/\n\[gatehouse-note: [^\]]*\]$/, '');
    const next = /gatehouse_fetch_result with (\{.*\})/.exec(page.text)?.[1];
    if (!next) break;
    page = await agent.call('gatehouse_fetch_result', JSON.parse(next));
  }
  expect(whole).toBe('é123456789\n'.repeat(20_000));
  expect(await reasonOf(await agentWith({}), 'gatehouse_fetch_result', { callId })).toBe('result-unavailable');
  await gatehouse.api('PUT', '/connections/shop/grants', { allowedToolNames: ['list_orders'] });
  expect(await reasonOf(raw, 'gatehouse_fetch_result', { callId })).toBe('not-in-operator-allowlist');
  await gatehouse.api('PUT', '/connections/shop/grants', picks);
  await agent.close();
});

it('names ten absent tools and the true count, in the instructions and in gatehouse_status', async () => {
  const absent = Array.from({ length: 12 }, (_, index) => `gone_${index + 10}`);
  await gatehouse.api('PUT', '/connections/shop/grants', {
    ...picks,
    allowedToolNames: [...picks.allowedToolNames, ...absent],
  });
  const agent = await connectClient(gatehouse, key);
  for (const text of [agent.client.getInstructions(), (await agent.call('gatehouse_status')).text]) {
    expect(text).toContain('withheld or absent: 12');
    expect(
      text.match(/mcp__shop__gone_\d+: The owner picked this tool, but the server does not offer it/g),
    ).toHaveLength(10);
  }
  expect(await reasonOf(raw, 'mcp__shop__gone_21')).toBe('allowlisted-but-absent');
  await gatehouse.api('PUT', '/connections/shop/grants', picks);
  await agent.close();
});

it('offers search mode over only what the agent may use, with the same cards', async () => {
  const searcher = await agentWith({ toolMode: 'search', holdSeconds: 0 });
  const reader = await agentWith({ toolMode: 'search', access: 'read' });
  const found = async (client, query) =>
    JSON.parse((await client.call('gatehouse_search_tools', { query })).content[0].text).tools.map(({ name }) => name);
  expect((await searcher.request('tools/list')).result.tools.every(({ name }) => name.startsWith('gatehouse_'))).toBe(
    true,
  );
  expect((await found(searcher, 'delete an order'))[0]).toBe('mcp__shop__delete_order');
  expect(await found(reader, 'delete an order')).toEqual([list]);

  const through = async (client, name) =>
    outcomeOf(await client.call('gatehouse_call_tool', { name, arguments: { id: 1 } }));
  expect((await through(searcher, list)).status).toBe('ran');
  expect((await through(searcher, 'mcp__shop__delete_order')).status).toBe('pending');
  expect((await through(searcher, 'gatehouse_status')).reason).toBe('unknown-tool');
  expect((await through(reader, update)).reason).toBe('agent-read-only');
});

it.each(eras)('tells a listening %s client when its tools change', async (era) => {
  const changed = vi.fn();
  const agent = await connectClient(gatehouse, key, era, {}, (client) =>
    client.setNotificationHandler(
      era === 'legacy' ? ToolListChangedNotificationSchema : 'notifications/tools/list_changed',
      changed,
    ),
  );
  if (era === 'modern') await agent.client.listen({ toolsListChanged: true });
  // A 2025 client opens its stream in the background, so the change is repeated until that has happened.
  await eventually(async () => {
    await gatehouse.api('PUT', '/connections/shop/grants', { allowedToolNames: ['list_orders'] });
    await gatehouse.api('PUT', '/connections/shop/grants', picks);
    expect(changed).toHaveBeenCalled();
  });
  await agent.close();
});

it('answers unknown when the server dies with the call, and does not send it again', async () => {
  expect(outcomeOf(await raw.call('mcp__shop__get_crash'))).toMatchObject({
    status: 'unknown',
    reason: 'connection-lost',
  });
  await eventually(async () => expect(outcomeOf(await raw.call(list)).status).toBe('ran'));
  expect(server.calls().filter(({ name }) => name === 'get_crash')).toHaveLength(1);
});

it('keeps clients of both eras working across a restart', async () => {
  const agents = await Promise.all(eras.map((era) => connectClient(gatehouse, key, era)));
  await gatehouse.stop();
  await gatehouse.start();
  for (const agent of agents) {
    await eventually(async () => expect((await agent.call(list)).outcome.status).toBe('ran'));
    await agent.close();
  }
});
