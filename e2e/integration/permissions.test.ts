import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { cardFor, decide } from '@/e2e/support/cards';
import { outcomeOf } from '@/e2e/support/clients';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { addPerson, callerWith } from '@/e2e/support/people';
import { messagesOf, rawClient } from '@/e2e/support/raw-client';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';
import { whoMay } from '@/e2e/support/who-may';
import { operations } from '@/lib/operations/perform';

const [gatehouse, server] = await Promise.all([
  startGatehouse(),
  scriptedServer({ tools: [tool('get_order'), tool('delete_order')] }, 'http'),
]);
afterAll(() => Promise.all([gatehouse.close(), server.close()]));
for (const id of ['shop', 'depot']) await gatehouse.addServer(id, server.transport);
await addPerson(gatehouse, 'owner');

const bearer = (token) => callerWith(gatehouse, { authorization: `Bearer ${token}` });
const addToken = (role) => gatehouse.api('POST', '/admin-tokens', { name: role, role });
const callers = {
  person: async (role) => (await addPerson(gatehouse, role)).send,
  'admin token': async (role) => bearer((await addToken(role)).token),
  'agent key': async () => bearer((await gatehouse.addAgent()).key),
  stranger: async () => callerWith(gatehouse, {}),
};

test('the table holds every operation, once', () => {
  const defined = [...operations].map(([name, { route }]) => `${name} ${route}`);
  expect(whoMay.map(({ name, route }) => `${name} ${route}`).sort()).toEqual(defined.sort());
});

test.each([
  ...['owner', 'approver', 'auditor'].flatMap((role) => ['person', 'admin token'].map((kind) => [kind, role])),
  ['agent key', 'no role'],
  ['stranger', 'no role'],
])('every operation, through both doors: %s, %s', async (kind, role) => {
  const send = await callers[kind](role);
  const refusal = role === 'no role' ? '401 unauthenticated' : '403 forbidden';
  const [answers, expected] = [{}, {}];
  for (const { name, route, roles } of whoMay) {
    const [method, path] = route.replace(/\{\w+\}/g, randomUUID()).split(' ');
    for (const door of [
      [method, `/api/v1${path}`],
      ['POST', `/console/perform/${name}`],
    ]) {
      // The input is read only after the permission, and this one stops every operation there.
      const { status, body } = await send(door[0], `${door[1]}?noSuchInput=1`);
      answers[door.join(' ')] = `${status} ${body.error?.code}`;
      expected[door.join(' ')] = roles.includes(role) ? '400 invalid-input' : refusal;
    }
  }
  expect(answers).toEqual(expected);
});

test.each([
  ['/metrics', { owner: 200, auditor: 200, approver: 403, agent: 401, nobody: 401 }],
  ['/console/events', { owner: 200, auditor: 200, approver: 200, agent: 401, nobody: 401 }],
  ['/oauth/callback', { auditor: 403, approver: 403, agent: 303, nobody: 303 }],
])('%s, which is no operation, is guarded too', async (path, expected) => {
  const statuses = {};
  for (const who of Object.keys(expected)) {
    const token =
      who === 'nobody' ? '' : who === 'agent' ? (await gatehouse.addAgent()).key : (await addToken(who)).token;
    const response = await fetch(gatehouse.url + path, {
      headers: { authorization: `Bearer ${token}` },
      redirect: 'manual',
    });
    await response.body?.cancel();
    statuses[who] = response.status;
    if (response.status === 303) expect(response.headers.get('location')).toMatch(/^\/sign-in\?/);
  }
  expect(statuses).toEqual(expected);
});

test("an approver sees and decides only their own connections' cards, and gives no waiver", async () => {
  const { send } = await addPerson(gatehouse, 'approver', { connectionIds: ['shop'] });
  const agent = rawClient(gatehouse, (await gatehouse.addAgent({ holdSeconds: 0 })).key);
  const open = async (id) => outcomeOf(await agent.call(`mcp__${id}__delete_order`, { id })).approvalId;
  const [theirs, anothers] = [await open('shop'), await open('depot')];
  const approve = async (id, more?) =>
    (await send('POST', `/api/v1/approvals/${id}/decision`, { decision: 'approve', ...more })).status;

  expect((await send('GET', '/api/v1/approvals')).body.items.map(({ id }) => id)).toEqual([theirs]);
  expect((await send('GET', '/api/v1/attention')).body.pendingCards).toBe(1);
  expect((await send('GET', `/api/v1/approvals/${anothers}`)).status).toBe(404);
  expect([await approve(anothers), await approve(theirs, { waiver: { minutes: 60 } }), await approve(theirs)]).toEqual([
    404, 403, 200,
  ]);
});

test.each([
  ['removed', (id) => gatehouse.api('DELETE', `/people/${id}`), 401],
  ['made an auditor', (id) => gatehouse.api('PUT', `/people/${id}/role`, { role: 'auditor' }), 403],
])('once a person is %s, their agents stop, and so does a call that was waiting', async (how, change, status) => {
  const person = await addPerson(gatehouse, 'owner');
  const { token } = (await person.send('POST', '/api/v1/admin-tokens', { name: 'Theirs', role: 'owner' })).body;
  const addAgent = (send) => send('POST', '/api/v1/agents', { name: 'Theirs' });
  const agents = await Promise.all(
    [person.send, bearer(token)].map(async (send) => rawClient(gatehouse, (await addAgent(send)).body.key)),
  );
  for (const agent of agents) expect(outcomeOf(await agent.call('mcp__shop__get_order')).status).toBe('ran');
  const held = await agents[0].send('tools/call', { name: 'mcp__shop__delete_order', arguments: { how } });
  const card = await cardFor(gatehouse, { how });
  const before = server.calls().length;

  await change(person.id);
  const denied = { status: 'refused', reason: 'permission-denied' };
  for (const agent of agents) {
    expect(outcomeOf(await agent.call('mcp__shop__get_order'))).toMatchObject(denied);
    expect(JSON.stringify((await agent.request('tools/list')).result.tools)).not.toContain('mcp__shop');
  }
  await decide(gatehouse, card.id, 'approve');
  expect(outcomeOf((await messagesOf(held)).at(-1).result)).toMatchObject(denied);
  expect(server.calls()).toHaveLength(before);
  expect([(await addAgent(person.send)).status, (await addAgent(bearer(token))).status]).toEqual([status, 401]);
});
