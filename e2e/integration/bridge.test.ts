import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Client as ModernClient } from '@modelcontextprotocol/client';
import { StdioClientTransport as ModernStdio } from '@modelcontextprotocol/client/stdio';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as LegacyStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { eras, outcomeOf } from '@/e2e/support/clients';
import { bin, freePort, startGatehouse } from '@/e2e/support/gatehouse';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';

const picks = ['read_note', 'read_slowly', 'delete_note'];
const server = await scriptedServer({
  tools: [...picks, 'read_later'].map((name) => tool(name)),
  behaviours: { read_slowly: { hold: true } },
});
const gatehouse = await startGatehouse();
await gatehouse.addServer('notes', server.transport, picks);
const { key } = await gatehouse.addAgent();
afterAll(() => gatehouse.close().then(server.close));

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const ran = (note) => server.calls().filter((call) => call.arguments.note === note).length;
const pick = (allowedToolNames) => gatehouse.api('PUT', '/connections/notes/grants', { allowedToolNames });

async function approve(note) {
  const { items } = await gatehouse.api('GET', '/approvals?status=pending');
  const { id } = items.find((card) => card.arguments.note === note);
  await gatehouse.api('POST', `/approvals/${id}/decision`, { decision: 'approve' });
}

async function statusesOf(note) {
  const { items } = await gatehouse.api('GET', '/calls');
  return items.filter((call) => call.arguments.note === note).map(({ status }) => status);
}

async function connect(era) {
  const onChanged = vi.fn();
  const info = { name: 'bridged', version: '1' };
  const options = { listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged } } };
  const command = {
    command: process.execPath,
    args: [bin, 'bridge', `${gatehouse.url}/mcp`],
    env: { GATEHOUSE_AGENT_KEY: key },
    stderr: 'ignore',
  };
  const client =
    era === 'legacy'
      ? new LegacyClient(info, options)
      : new ModernClient(info, { ...options, versionNegotiation: { mode: { pin: '2026-07-28' } } });
  await client.connect(era === 'legacy' ? new LegacyStdio(command) : new ModernStdio(command));
  onTestFinished(() => client.close());

  function call(name, note, callOptions = {}) {
    const params = { name: `mcp__notes__${name}`, arguments: { note } };
    return (
      era === 'legacy' ? client.callTool(params, undefined, callOptions) : client.callTool(params, callOptions)
    ).then(outcomeOf, (error) => error);
  }

  /** Resolves once the call's first progress has come through. */
  async function hold(note, signal?) {
    const onprogress = vi.fn();
    const outcome = call('delete_note', note, { onprogress, signal });
    await eventually(() => onprogress.mock.lastCall?.[0].message).toContain('Waiting for approval');
    return { outcome };
  }
  return { client, call, hold, onChanged };
}

test.each(eras)('%s: a held call runs once on approval, and never after a cancel or a quit', async (era) => {
  const { client, hold } = await connect(era);
  const cancel = new AbortController();
  const [kept] = await Promise.all([hold(`${era} kept`), hold(`${era} cancelled`, cancel.signal)]);
  cancel.abort();
  await eventually(() => statusesOf(`${era} cancelled`)).toHaveLength(1);
  await approve(`${era} cancelled`);
  await approve(`${era} kept`);
  expect(await kept.outcome).toMatchObject({ status: 'ran' });

  await hold(`${era} left`);
  await client.close();
  await eventually(() => statusesOf(`${era} left`)).toHaveLength(1);
  await approve(`${era} left`);
  const other = await connect(era);
  await other.call('read_note', 'after');
  expect(['kept', 'cancelled', 'left'].map((note) => ran(`${era} ${note}`))).toEqual([1, 0, 0]);
});

test.each(eras)('%s: a cancel reaches a server that is at work', async (era) => {
  const { call } = await connect(era);
  const before = server.events('cancelled').length;
  const cancel = new AbortController();
  void call('read_slowly', `${era} slow`, { signal: cancel.signal });
  await eventually(() => ran(`${era} slow`)).toBe(1);
  cancel.abort();
  await eventually(() => server.events('cancelled')).toHaveLength(before + 1);
});

test('clients of both eras outlive a crash, send nothing twice, and go on hearing of changes', async () => {
  const clients = await Promise.all(eras.map(connect));
  const cut = clients.map(({ call }) => call('read_slowly', 'cut off'));
  await eventually(() => ran('cut off')).toBe(2);
  await gatehouse.stop('SIGKILL');
  for (const error of await Promise.all(cut)) expect(error.message).toContain('unknown whether the call ran');

  const listedWhileDown = clients.map(({ client }) => client.listTools());
  await gatehouse.start();
  for (const { tools } of await Promise.all(listedWhileDown))
    expect(tools.map(({ name }) => name)).toContain('mcp__notes__read_note');
  for (const { onChanged } of clients) {
    await eventually(() => onChanged).toHaveBeenCalled();
    onChanged.mockClear();
  }

  await eventually(() => gatehouse.api('GET', '/connections/notes')).toMatchObject({ status: 'connected' });
  await pick([...picks, 'read_later']);
  for (const { call, onChanged } of clients) {
    await eventually(() => onChanged).toHaveBeenCalled();
    expect(await call('read_later', 'new')).toMatchObject({ status: 'ran' });
  }
  expect(ran('cut off')).toBe(2);
});

/** Sends one line, and quits once something has come back. */
async function exchange(url, agentKey, line = '{"jsonrpc":"2.0","id":7,"method":"tools/list"}') {
  const bridge = spawn(process.execPath, [bin, 'bridge', url], { env: { GATEHOUSE_AGENT_KEY: agentKey } });
  let stdout = '';
  bridge.stdout.on('data', (chunk) => {
    stdout += chunk;
    bridge.stdin.end();
  });
  bridge.stdin.on('error', () => {}).write(`${line}\r\n`);
  const [stderr, [code]] = await Promise.all([text(bridge.stderr), once(bridge, 'close')]);
  return { code, stderr, answer: stdout && JSON.parse(stdout) };
}

const saying = (words) => expect.stringContaining(words);

test.each([
  ['no key', gatehouse.url, undefined, { code: 1, stderr: saying('Set GATEHOUSE_AGENT_KEY'), answer: '' }],
  [
    'a wrong key',
    gatehouse.url,
    'mistyped',
    { code: 1, stderr: saying('refused the key'), answer: { id: 7, error: { message: saying('refused the key') } } },
  ],
  ['no address', 'gatehouse', key, { code: 1, stderr: saying('needs Gatehouse’s address') }],
  ['a wrong path', `${gatehouse.url}/other`, key, { answer: { id: 7, error: { message: saying('ends in /mcp') } } }],
  [
    'nothing running',
    `http://127.0.0.1:${await freePort()}`,
    key,
    { answer: { id: 7, error: { message: saying('nothing was sent') } } },
  ],
])('with %s it says so', async (_, url, agentKey, expected) => {
  expect(await exchange(url, agentKey)).toMatchObject(expected);
});

test('an integer beyond 2^53 is not rounded on the way', async () => {
  const call =
    '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"mcp__notes__read_note","arguments":{"note":9007199254740993}}}';
  const direct = await fetch(`${gatehouse.url}/mcp`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${key}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: call,
  }).then((response) => response.json());
  const { answer } = await exchange(gatehouse.url, key, call);
  expect(outcomeOf(direct.result).status).toBe('refused');
  expect(outcomeOf(answer.result)).toMatchObject({ status: 'refused', reason: outcomeOf(direct.result).reason });
});
