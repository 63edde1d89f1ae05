import { randomUUID } from 'node:crypto';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { decide, eventually, loggedCall } from '@/e2e/support/cards';
import { outcomeOf, textOf } from '@/e2e/support/clients';
import { bin, startGatehouse } from '@/e2e/support/gatehouse';
import { rawClient } from '@/e2e/support/raw-client';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';

const tools = ['delete_order', 'delete_and_die', 'delete_slowly', 'get_order', 'get_trap', 'update_slowly'].map(
  (name) => tool(name),
);
const remove = 'mcp__shop__delete_order';
let gatehouse;
let server;
let key;

const runsOf = ({ order }) => server.calls().filter((call) => call.arguments.order === order).length;
const cardOf = (id) => gatehouse.api('GET', `/approvals/${id}`);
const connected = () => eventually(async () => expect((await call('mcp__shop__get_order')).status).toBe('ran'));

async function call(name, args = {}) {
  const result = await rawClient(gatehouse, key).call(name, args);
  return { ...outcomeOf(result), text: textOf(result) };
}

async function approved(name = remove) {
  const args = { order: randomUUID() };
  const { approvalId } = await call(name, args);
  await decide(gatehouse, approvalId, 'approve');
  return { approvalId, args, resume: () => call('gatehouse_resume', { approvalId }) };
}

/** No call goes out while a server's tools are being compared. */
async function whileListing(work) {
  const lists = server.events('list').length;
  server.update({ freezeOnList: true });
  await eventually(() => expect(server.events('list').length).toBeGreaterThan(lists));
  await work().finally(() => server.update({ freezeOnList: false }));
}

beforeAll(async () => {
  const preload = new URL('../support/break-patterns.mjs', import.meta.url).href;
  const behaviours = {
    delete_and_die: { exit: 1 },
    delete_slowly: { hold: true },
    update_slowly: { hold: true },
    get_trap: { text: 'These words break the pattern.' },
  };
  [gatehouse, server] = await Promise.all([
    startGatehouse({ command: [process.execPath, '--import', preload, bin] }),
    scriptedServer({ tools, behaviours }),
  ]);
  await gatehouse.addServer('shop', server.transport);
  ({ key } = await gatehouse.addAgent({ holdSeconds: 0 }));
});

afterAll(() => Promise.all([gatehouse?.close(), server?.close()]));

it('withholds a result when a screen throws, and a release does not hand it over unchecked', async () => {
  await gatehouse.api('PUT', '/screens', { secrets: { extraPatterns: [{ label: 'ticket', pattern: 'T-\\d{6}' }] } });
  const { status, reason, callId, text } = await call('mcp__shop__get_trap');
  expect([status, reason, text]).toEqual(['withheld', 'secrets', expect.stringContaining('did run')]);
  const { findings } = await gatehouse.api('POST', `/results/${callId}/release`);
  expect(findings).toEqual([{ screen: 'secrets', rule: 'screen-failed' }]);
  const collected = await call('gatehouse_fetch_result', { callId });
  expect(collected.text).toContain('could not be checked for secrets');
  expect(text + collected.text).not.toContain('These words');
  expect((await call('mcp__shop__get_order')).status).toBe('ran');
});

it('says that a server is down, and not that it lacks a tool, when it has never listed any', async () => {
  await gatehouse.api('POST', '/connections', { id: 'dead', transport: { type: 'stdio', command: 'no-such-program' } });
  await gatehouse.api('PUT', '/connections/dead/grants', { allowedToolNames: ['picked'] });
  for (const name of ['mcp__dead__picked', 'mcp__dead__other']) {
    await eventually(async () =>
      expect(await call(name)).toMatchObject({ status: 'failed', reason: 'connection-down' }),
    );
  }
  await gatehouse.api('DELETE', '/connections/dead');
});

describe('an approved call that has to wait for its server', () => {
  it('is answered pending once the client is out of time, and leaves only on the retry', async () => {
    const { approvalId, args, resume } = await approved();
    await whileListing(async () => expect(await resume()).toMatchObject({ status: 'pending', approvalId }));
    await connected();
    expect([runsOf(args), (await cardOf(approvalId)).status]).toEqual([0, 'approved']);
    expect([(await resume()).status, runsOf(args)]).toEqual(['ran', 1]);
  });

  it('keeps its approval when the poll of its task is dropped', async () => {
    const { approvalId: taskId, args } = await approved();
    const tasks = rawClient(gatehouse, key, 'modern', { extensions: { 'io.modelcontextprotocol/tasks': {} } });
    await whileListing(async () => {
      const dropped = new AbortController();
      const poll = tasks.request('tasks/get', { taskId }, { signal: dropped.signal });
      await eventually(async () => expect((await cardOf(taskId)).status).toBe('claimed'));
      dropped.abort();
      await expect(poll).rejects.toThrow();
      await cardOf(taskId);
    });
    await eventually(async () => expect((await cardOf(taskId)).status).not.toBe('claimed'));
    const { result } = await tasks.request('tasks/get', { taskId });
    expect([outcomeOf(result.result).status, runsOf(args)]).toEqual(['ran', 1]);
  });
});

describe('an approved call whose answer never comes', () => {
  it('stays unknown to a resume, and a repeat is told that it may run twice', async () => {
    const { args, resume } = await approved('mcp__shop__delete_and_die');
    const { status, callId } = await resume();
    expect(status).toBe('unknown');
    expect(await resume()).toMatchObject({ status: 'unknown', reason: 'answer-lost', callId });
    await connected();
    expect((await call('mcp__shop__delete_and_die', args)).text).toContain('a second time');
    expect(runsOf(args)).toBe(1);
  });

  it('is unknown, and not still running, after Gatehouse was killed', async () => {
    const { approvalId, args, resume } = await approved('mcp__shop__delete_slowly');
    const cutOff = resume().catch(() => 'cut off');
    await eventually(() => expect(runsOf(args)).toBe(1));
    await gatehouse.stop('SIGKILL');
    await cutOff;
    await gatehouse.start();
    const { status, outcome, callId } = await cardOf(approvalId);
    expect([status, outcome]).toEqual(['done', 'unknown']);
    expect((await call('gatehouse_fetch_result', { callId })).status).toBe('unknown');
    expect([(await resume()).status, runsOf(args)]).toEqual(['unknown', 1]);
  });
});

it('sends no call that it cannot put on record, and names the cause', async () => {
  // The journal opens its file at the first call after a start.
  await gatehouse.stop();
  await gatehouse.start();
  await eventually(async () => expect((await gatehouse.api('GET', '/connections/shop')).status).toBe('connected'));
  const folder = join(gatehouse.storage.dataDir, 'journal');
  const args = { order: randomUUID() };
  renameSync(folder, `${folder}-moved`);
  const { status, reason, text } = await call('mcp__shop__get_order', args);
  renameSync(`${folder}-moved`, folder);
  expect([status, reason, runsOf(args)]).toEqual(['refused', 'log-unavailable', 0]);
  expect(text).toContain('ENOENT');
  expect(text).not.toContain(folder);
  await connected();
});

it('says that the call did run when only the collection of its result is refused', async () => {
  const { callId } = await (await approved()).resume();
  await gatehouse.api('PATCH', '/connections/shop', { paused: true });
  const { reason, text } = await call('gatehouse_fetch_result', { callId });
  await gatehouse.api('PATCH', '/connections/shop', { paused: false });
  expect([reason, text]).toEqual(['connection-paused', expect.stringContaining('the call itself did run')]);
});

describe('an ordinary call whose connection is dropped', () => {
  async function drop(era, id) {
    const args = { order: randomUUID() };
    const dropped = new AbortController();
    const client = rawClient(gatehouse, key, era);
    const params = { name: 'mcp__shop__update_slowly', arguments: args };
    const answer = client.request('tools/call', params, { id, signal: dropped.signal });
    await eventually(() => expect(runsOf(args)).toBe(1));
    dropped.abort();
    await expect(answer).rejects.toThrow();
    await connected();
    return { args, client };
  }

  it('is cancelled for a 2026 client', async () => {
    await loggedCall(gatehouse, (await drop('modern', 1)).args, { status: 'unknown', reason: 'cancelled' });
  });

  it('can still be cancelled by a 2025 client', async () => {
    const { args, client } = await drop('legacy', 2);
    await client.post({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 2 } });
    await loggedCall(gatehouse, args, { status: 'unknown', reason: 'cancelled' });
  });

  it('otherwise runs to its end for a 2025 client', async () => {
    const { args } = await drop('legacy', 3);
    server.release();
    await loggedCall(gatehouse, args, { status: 'ran' });
  });
});

it('does not call gatehouse_resume unknown when the tool of its card is gone', async () => {
  const { resume } = await approved();
  await gatehouse.api('PUT', '/connections/shop/grants', { allowedToolNames: ['get_order'] });
  server.update({ tools: [tool('get_order')] });
  await eventually(async () => expect(await resume()).toMatchObject({ status: 'refused', reason: 'unknown-tool' }));
  const { error } = await rawClient(gatehouse, key).request('tools/call', { name: 'gatehouse_call_tool' });
  expect(error.code).toBe(-32602);
});
