import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { cardFor, decide, eventually, loggedCall, pendingCards } from '@/e2e/support/cards';
import { bodyOf, outcomeOf, textOf } from '@/e2e/support/clients';
import { createStorage } from '@/e2e/support/database';
import { databaseRelay } from '@/e2e/support/database-relay';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { messagesOf, rawClient } from '@/e2e/support/raw-client';
import { httpReceiver } from '@/e2e/support/receivers';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';
import { wholeLog } from '@/e2e/support/whole-log';

const names = ['get_order', 'get_long', 'get_drifting', 'delete_order'];
const [read, remove] = ['mcp__shop__get_order', 'mcp__shop__delete_order'];
const behaviours = { get_long: { text: 'é123456789\n', repeat: 6000 } };

const [shared, folder, receiver, server] = await Promise.all([
  createStorage(),
  createStorage('embedded'),
  httpReceiver(),
  scriptedServer({ tools: names.map((name) => tool(name)), behaviours }, 'http'),
]);
const relay = await databaseRelay(shared.databaseUrl);
// At once, so that both find the database empty.
const [one, other] = await Promise.all([
  startGatehouse({ storage: shared }),
  startGatehouse({ storage: { dataDir: folder.dataDir, databaseUrl: relay.databaseUrl } }),
]);
afterAll(async () => {
  await Promise.all([one.close(), other.close(), server.close()]);
  receiver.close();
  relay.close();
  await Promise.all([shared.remove(), folder.remove()]);
});
await one.addServer('shop', server.transport);

const outcome = async (client, name, args?) => outcomeOf(await client.call(name, args));
const becomes = (client, expected) =>
  eventually(async () => expect(await outcome(client, read)).toMatchObject(expected));
const runsOf = ({ n }) => server.calls().filter((call) => call.arguments.n === n).length;
const hold = (client, args, options?) => client.send('tools/call', { name: remove, arguments: args }, options);
const ending = async (held) => outcomeOf((await messagesOf(held)).at(-1).result);

/** A new agent, with a client on each instance. */
async function addAgent(fields = {}) {
  const { id, key } = await one.addAgent(fields);
  const [here, there] = [rawClient(one, key), rawClient(other, key)];
  await becomes(there, { status: 'ran' });
  return { id, here, there };
}

describe('a card', () => {
  test('that is opened on one instance and approved on the other runs once', async () => {
    const args = { n: 'across' };
    const held = await hold((await addAgent()).here, args);
    await decide(other, (await cardFor(other, args)).id, 'approve');
    expect([(await ending(held)).status, runsOf(args)]).toEqual(['ran', 1]);
  });

  test('runs once when identical calls are held on both, and both are sent its approval', async () => {
    const args = { n: 'identical' };
    const { here, there } = await addAgent();
    const ten = (first, second) => Array.from({ length: 10 }, (_, index) => (index % 2 ? first : second));
    const held = await Promise.all(ten(here, there).map((client) => hold(client, args)));
    const cards = await pendingCards(one);
    expect(cards).toHaveLength(1);

    const decisions = await Promise.all(ten(one, other).map((instance) => decide(instance, cards[0].id, 'approve')));
    expect(decisions.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
    const endings = await Promise.all(held.map(ending));
    expect(endings.map(({ status }) => status).sort()).toEqual([...Array(9).fill('duplicate'), 'ran']);
    expect([new Set(endings.map(({ callId }) => callId)).size, runsOf(args)]).toEqual([1, 1]);
  });

  test("does not run once its 2025 client's cancel has reached the other instance", async () => {
    const args = { n: 'cancelled' };
    const { here, there } = await addAgent();
    const headers = { 'mcp-session-id': 'a-session' };
    await hold(here, args, { id: 77, headers });
    await there.post({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 77 } }, { headers });
    await loggedCall(one, args, { reason: 'cancelled' });
    const { id } = await cardFor(other, args);
    await decide(other, id, 'approve');
    expect([(await one.api('GET', `/approvals/${id}`)).status, runsOf(args)]).toEqual(['approved', 0]);
  });

  test('is resumed on the other instance, and then on neither', async () => {
    const args = { n: 'resumed' };
    const { here, there } = await addAgent({ holdSeconds: 0 });
    const { approvalId } = await outcome(here, remove, args);
    await decide(one, approvalId, 'approve');
    const statuses = [];
    for (const client of [there, here, there])
      statuses.push((await outcome(client, 'gatehouse_resume', { approvalId })).status);
    expect([statuses, runsOf(args)]).toEqual([['ran', 'duplicate', 'duplicate'], 1]);
  });
});

test('a long result is paged on the other instance', async () => {
  const { here, there } = await addAgent();
  const first = await here.call('mcp__shop__get_long');
  const rest = await there.call('gatehouse_fetch_result', JSON.parse(/\{"callId"[^}]+\}/.exec(textOf(first))[0]));
  expect(`${bodyOf(first)}${bodyOf(rest)}`.match(/é/g)).toHaveLength(6000);
});

describe('what is done on one instance reaches the other:', () => {
  test('a revocation', async () => {
    const { id, there } = await addAgent();
    await one.api('DELETE', `/agents/${id}`);
    await eventually(async () => expect((await there.send('tools/call', { name: read })).status).toBe(401));
  });

  test.each([
    [
      'an untick',
      'not-in-operator-allowlist',
      'PUT /connections/shop/grants',
      (on) => ({ allowedToolNames: names.slice(Number(on)) }),
    ],
    ['a pause of everything', 'all-paused', 'PUT /paused', (paused) => ({ paused })],
    ['a pause of a connection', 'connection-paused', 'PATCH /connections/shop', (paused) => ({ paused })],
    ['a pause of an agent', 'agent-paused', 'PATCH /agents/{id}', (paused) => ({ paused })],
  ])('%s', async (_, reason, route, body) => {
    const { id, here, there } = await addAgent();
    const [method, path] = route.replace('{id}', id).split(' ');
    await one.api(method, path, body(true));
    expect((await outcome(here, read)).reason).toBe(reason);
    await becomes(there, { status: 'refused', reason });
    await other.api(method, path, body(false));
    await becomes(here, { status: 'ran' });
  });
});

test.each(['stopped', 'silent'])(
  'an instance whose database is %s fails closed, loses nothing and recovers',
  async (state) => {
    const [kept, revoked] = [await addAgent(), await addAgent()];
    const args = { n: state };
    const slow = await scriptedServer({ tools: [tool('get_held')], behaviours: { get_held: { hold: true } } }, 'http');
    onTestFinished(slow.close);
    await other.addServer(state, slow.transport);
    const running = outcome(kept.there, `mcp__${state}__get_held`, args);
    await eventually(() => expect(slow.calls()).toHaveLength(1));

    relay.set(state);
    onTestFinished(() => relay.set('up'));
    await one.api('DELETE', `/agents/${revoked.id}`);
    await becomes(revoked.there, { status: 'refused', reason: 'database-unavailable' });
    const refused = { n: `refused while ${state}` };
    for (const name of [read, remove])
      expect(textOf(await kept.there.call(name, refused))).toContain('cannot use its database');
    expect((await fetch(`${other.url}/healthz`)).status).toBe(503);
    expect(await other.request('GET', '/calls')).toMatchObject({
      status: 503,
      body: { error: { message: expect.stringMatching(/database.* is unavailable/) } },
    });
    expect((await outcome(kept.here, read)).status).toBe('ran');
    slow.release();
    expect((await running).status).toBe('ran');

    relay.set('up');
    await becomes(kept.there, { status: 'ran' });
    expect((await revoked.there.send('tools/call', { name: read })).status).toBe(401);
    const logged = (await wholeLog(other)).filter((call) => [args.n, refused.n].includes(call.arguments.n));
    expect(logged.map(({ status }) => status)).toEqual(['refused', 'refused', 'ran']);
    expect(runsOf(refused)).toBe(0);
  },
);

test('a notification goes out once, though both instances see its cause and both send', async () => {
  await one.api('POST', '/channels', {
    name: 'Hook',
    kinds: ['card', 'tools-changed'],
    destination: { type: 'webhook', url: receiver.url('/hook') },
  });
  const { here, there } = await addAgent({ holdSeconds: 0 });
  const cards = [1, 2, 3, 4, 5].flatMap((n) => [here, there].map((client) => client.call(remove, { n })));
  server.update({ tools: names.map((name) => tool(name, name === 'get_drifting' && { description: 'Reworded.' })) });
  await Promise.all([...cards, ...[one, other].map(({ api }) => api('POST', '/connections/shop/refresh'))]);

  await eventually(async () =>
    expect((await other.api('GET', '/deliveries')).items.map(({ status }) => status)).toEqual(Array(6).fill('sent')),
  );
  expect(receiver.at('/hook')).toHaveLength(6);
});

test('both write one chain, which holds every call that reached the server', async () => {
  const { id, here, there } = await addAgent();
  async function write(instance, client) {
    for (let round = 0; round < 10; round++) {
      await Promise.all([
        client.call(read),
        client.call(read),
        instance.api('PATCH', `/agents/${id}`, { name: `Round ${round}` }),
      ]);
    }
  }
  await Promise.all([write(one, here), write(other, there)]);
  for (const { api } of [one, other]) expect(await api('POST', '/chain/verify', {})).toMatchObject({ problem: null });
  const sent = (await wholeLog(one)).filter(({ status, toolId }) => status === 'ran' && toolId.startsWith('mcp__shop'));
  expect(sent).toHaveLength(server.calls().length);
  expect(one.output() + other.output()).not.toContain('Warning');
});
