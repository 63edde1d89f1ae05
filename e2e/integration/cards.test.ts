import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { cardFor, decide, eventually, loggedCall, pendingCards } from '@/e2e/support/cards';
import { connectClient, eras, outcomeOf } from '@/e2e/support/clients';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { messagesOf, rawClient } from '@/e2e/support/raw-client';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';

const names = ['delete_order', 'delete_slowly', 'send_email', 'list_orders'];
const remove = 'mcp__shop__delete_order';
let gatehouse;
let server;
let holding;
let hasty;

const fresh = () => ({ order: randomUUID() });
const runsOf = (args) =>
  server.calls().filter((call) => JSON.stringify(call.arguments) === JSON.stringify(args)).length;
const pick = (allowedToolNames) => gatehouse.api('PUT', '/connections/shop/grants', { allowedToolNames });

async function newAgent(fields, era = 'legacy') {
  const { id, key } = await gatehouse.addAgent(fields);
  return { id, key, ...(await connectClient(gatehouse, key, era)) };
}

/** A card that is approved while no call waits for it. */
async function approvedCard(agent = hasty, args = fresh(), name = remove) {
  const { approvalId } = (await agent.call(name, args)).outcome;
  expect((await decide(gatehouse, approvalId, 'approve')).status).toBe(200);
  return { approvalId, args, resume: () => agent.call('gatehouse_resume', { approvalId }) };
}

beforeAll(async () => {
  [gatehouse, server] = await Promise.all([
    startGatehouse(),
    scriptedServer({ tools: names.map((name) => tool(name)), behaviours: { delete_slowly: { hold: true } } }),
  ]);
  await gatehouse.addServer('shop', server.transport);
  holding = await newAgent({});
  hasty = await newAgent({ holdSeconds: 0 });
});

afterAll(async () => {
  await Promise.all([holding?.close(), hasty?.close()]);
  await Promise.all([gatehouse?.close(), server?.close()]);
});

describe.each(eras)('a held call from a %s client', (era) => {
  let agent;
  beforeAll(async () => {
    agent = await connectClient(gatehouse, holding.key, era);
  });
  afterAll(() => agent.close());

  it('waits, reports progress, and runs once on Approve', async () => {
    const args = fresh();
    const onprogress = vi.fn();
    const answer = agent.call(remove, args, { onprogress });
    const card = await cardFor(gatehouse, args);
    expect(card).toMatchObject({ toolId: remove, category: 'delete', confirmation: 'confirm-destructive' });
    await eventually(() => expect(onprogress.mock.calls[0][0].message).toContain(`/approvals/${card.id}`));
    expect(runsOf(args)).toBe(0);
    await decide(gatehouse, card.id, 'approve');
    expect(await answer).toMatchObject({
      isError: false,
      outcome: { status: 'ran', approvalId: card.id },
      body: expect.stringContaining(args.order),
    });
    expect(runsOf(args)).toBe(1);
  });

  it("never runs on Decline, and identical calls get the owner's note", async () => {
    const args = fresh();
    const answer = agent.call(remove, args);
    const card = await cardFor(gatehouse, args);
    await decide(gatehouse, card.id, 'decline', { note: 'Archive it instead.' });
    const declined = {
      isError: true,
      outcome: { status: 'declined', approvalId: card.id },
      text: expect.stringContaining('Archive it instead.'),
    };
    expect(await answer).toMatchObject(declined);
    expect(await agent.call(remove, args)).toMatchObject(declined);
    expect((await decide(gatehouse, card.id, 'approve')).status).toBe(409);
    expect(runsOf(args)).toBe(0);
  });

  it('is not dispatched once the client has cancelled, and the approval waits for the retry', async () => {
    const args = fresh();
    const controller = new AbortController();
    const answer = agent.call(remove, args, { signal: controller.signal }).catch(() => 'cancelled');
    const card = await cardFor(gatehouse, args);
    controller.abort();
    expect(await answer).toBe('cancelled');
    await loggedCall(gatehouse, args, { status: 'pending', reason: 'cancelled' });
    await decide(gatehouse, card.id, 'approve');
    expect((await agent.call('mcp__shop__list_orders')).outcome.status).toBe('ran');
    expect(await gatehouse.api('GET', `/approvals/${card.id}`)).toMatchObject({ status: 'approved' });
    expect(runsOf(args)).toBe(0);
    expect((await agent.call(remove, args)).outcome).toMatchObject({ status: 'ran', approvalId: card.id });
    expect(runsOf(args)).toBe(1);
  });

  it('is not dispatched once the client has gone without a word', async () => {
    const args = fresh();
    const controller = new AbortController();
    await rawClient(gatehouse, holding.key, era).send(
      'tools/call',
      { name: remove, arguments: args },
      { signal: controller.signal },
    );
    const card = await cardFor(gatehouse, args);
    controller.abort();
    await loggedCall(gatehouse, args, { status: 'pending', reason: 'cancelled' });
    await decide(gatehouse, card.id, 'approve');
    expect((await agent.call('mcp__shop__list_orders')).outcome.status).toBe('ran');
    expect(runsOf(args)).toBe(0);
  });

  it('runs once for fifty identical calls and twenty concurrent approvals', async () => {
    const args = fresh();
    const raw = rawClient(gatehouse, holding.key, era);
    // Headers come only once a call is held, so all fifty have joined before anyone approves.
    const responses = await Promise.all(
      Array.from({ length: 50 }, () => raw.send('tools/call', { name: remove, arguments: args })),
    );
    const cards = (await pendingCards(gatehouse)).filter((card) => card.arguments.order === args.order);
    expect(cards).toHaveLength(1);
    const decisions = await Promise.all(Array.from({ length: 20 }, () => decide(gatehouse, cards[0].id, 'approve')));
    expect(decisions.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);

    const outcomes = await Promise.all(
      responses.map(async (response) => outcomeOf((await messagesOf(response)).at(-1).result)),
    );
    expect(outcomes.map(({ status }) => status).sort()).toEqual([...Array(49).fill('duplicate'), 'ran']);
    expect(new Set(outcomes.map(({ callId }) => callId)).size).toBe(1);
    expect(runsOf(args)).toBe(1);
    expect((await agent.call('gatehouse_fetch_result', { callId: outcomes[0].callId })).body).toContain(args.order);
  });
});

it("leaves another 2025 client's call with the same request id alone", async () => {
  const raw = rawClient(gatehouse, holding.key);
  const [mine, theirs] = [fresh(), fresh()];
  const hold = (args, session) =>
    raw.send('tools/call', { name: remove, arguments: args }, { id: 7, headers: { 'mcp-session-id': session } });
  const [, other] = await Promise.all([hold(mine, 'one'), hold(theirs, 'two')]);
  await raw.post(
    { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 7 } },
    { headers: { 'mcp-session-id': 'one' } },
  );
  for (const args of [mine, theirs]) await decide(gatehouse, (await cardFor(gatehouse, args)).id, 'approve');
  expect(outcomeOf((await messagesOf(other)).at(-1).result).status).toBe('ran');
  expect([runsOf(mine), runsOf(theirs)]).toEqual([0, 1]);
});

describe('after the hold', () => {
  it('answers pending with the link, runs on resume, and never a second time', async () => {
    const args = fresh();
    const { outcome, text, isError } = await hasty.call(remove, args);
    const { approvalId } = outcome;
    expect([outcome.status, isError]).toEqual(['pending', true]);
    expect(text).toContain(`${gatehouse.url}/approvals/${approvalId}`);
    expect((await hasty.call('gatehouse_resume', { approvalId })).outcome.status).toBe('pending');
    await decide(gatehouse, approvalId, 'approve');
    expect(runsOf(args)).toBe(0);
    expect((await holding.call('gatehouse_resume', { approvalId })).outcome.reason).toBe('unknown-approval');

    const ran = (await hasty.call('gatehouse_resume', { approvalId })).outcome;
    expect(ran.status).toBe('ran');
    expect((await hasty.call('gatehouse_resume', { approvalId })).outcome).toMatchObject({
      status: 'duplicate',
      callId: ran.callId,
    });
    expect((await holding.call('gatehouse_fetch_result', { callId: ran.callId })).outcome.reason).toBe(
      'result-unavailable',
    );
    expect(runsOf(args)).toBe(1);

    await hasty.call(remove, args);
    expect(await cardFor(gatehouse, args)).toMatchObject({ repeatOf: approvalId });
  });

  it('sends the arguments that were shown, and lets no others use the approval', async () => {
    const { order } = fresh();
    const { approvalId, args } = await approvedCard(hasty, { order, reason: 'old' });
    expect((await hasty.call(remove, { order, reason: 'new' })).outcome.status).toBe('pending');
    expect((await holding.call('gatehouse_resume', { approvalId })).outcome.status).toBe('refused');
    expect((await hasty.call(remove, { reason: 'old', order })).outcome).toMatchObject({ status: 'ran', approvalId });
    expect(runsOf(args)).toBe(1);
  });

  it('answers running when the call outlasts the client, and keeps its result', async () => {
    const { resume } = await approvedCard(hasty, fresh(), 'mcp__shop__delete_slowly');
    const { status, callId } = (await resume()).outcome;
    expect(status).toBe('running');
    expect((await hasty.call('gatehouse_fetch_result', { callId })).outcome.status).toBe('running');
    server.release();
    await eventually(async () =>
      expect((await hasty.call('gatehouse_fetch_result', { callId })).body).toContain('delete_slowly'),
    );
  });
});

describe('an approval', () => {
  it("cannot be decided with an agent's key", async () => {
    const { approvalId } = (await hasty.call(remove, fresh())).outcome;
    expect(
      (await gatehouse.request('POST', `/approvals/${approvalId}/decision`, { decision: 'approve' }, hasty.key)).status,
    ).toBe(401);
  });

  it('does not run a tool that was unticked while its card was open', async () => {
    const args = fresh();
    const answer = holding.call(remove, args);
    const { id } = await cardFor(gatehouse, args);
    await pick(['list_orders']);
    expect((await cardFor(gatehouse, args)).obstacle.reason).toBe('not-in-operator-allowlist');
    await decide(gatehouse, id, 'approve');
    expect((await answer).outcome).toMatchObject({ status: 'refused', reason: 'not-in-operator-allowlist' });
    await pick(names);
    expect((await holding.call('gatehouse_resume', { approvalId: id })).outcome.status).toBe('refused');
    expect(runsOf(args)).toBe(0);
  });

  it('does not run during a pause, and is kept for after it', async () => {
    const args = fresh();
    const answer = holding.call(remove, args);
    const { id } = await cardFor(gatehouse, args);
    await gatehouse.api('PATCH', `/agents/${holding.id}`, { paused: true });
    await decide(gatehouse, id, 'approve');
    expect((await answer).outcome).toMatchObject({ status: 'refused', reason: 'agent-paused' });
    expect(runsOf(args)).toBe(0);
    await gatehouse.api('PATCH', `/agents/${holding.id}`, { paused: false });
    expect((await holding.call(remove, args)).outcome).toMatchObject({ status: 'ran', approvalId: id });
  });

  it('is void once its agent is revoked', async () => {
    const agent = await newAgent({});
    const args = fresh();
    const answer = agent.call(remove, args);
    const { id } = await cardFor(gatehouse, args);
    await gatehouse.api('DELETE', `/agents/${agent.id}`);
    expect((await answer).outcome).toMatchObject({ status: 'refused', reason: 'agent-revoked' });
    expect((await decide(gatehouse, id, 'approve')).status).toBe(409);
    await agent.close();
  });

  it('is void once the transport changes', async () => {
    const { args, resume } = await approvedCard();
    await gatehouse.api('PATCH', '/connections/shop', { transport: { ...server.transport, env: { REGION: 'eu' } } });
    expect((await resume()).outcome).toMatchObject({ status: 'refused', reason: 'transport-changed' });
    expect((await hasty.call(remove, args)).outcome.status).toBe('pending');
    expect(runsOf(args)).toBe(0);
  });

  it('survives a restart, pending or approved, and a held call is told so', async () => {
    const approved = await approvedCard();
    const args = fresh();
    const held = holding.call(remove, args);
    const { id } = await cardFor(gatehouse, args);
    expect(await gatehouse.stop()).toBe(0);
    expect((await held).outcome).toMatchObject({ status: 'pending', approvalId: id });
    await gatehouse.start();
    await eventually(async () => expect((await gatehouse.api('GET', '/connections/shop')).status).toBe('connected'));

    expect((await approved.resume()).outcome.status).toBe('ran');
    await decide(gatehouse, id, 'approve');
    expect((await holding.call('gatehouse_resume', { approvalId: id })).outcome.status).toBe('ran');
    expect([runsOf(approved.args), runsOf(args)]).toEqual([1, 1]);
  });
});

it('refuses the hundred-and-first pending card of an agent', async () => {
  const raw = rawClient(gatehouse, (await gatehouse.addAgent({ holdSeconds: 0 })).key);
  const outcomes = await Promise.all(
    Array.from({ length: 103 }, async () => outcomeOf(await raw.call(remove, fresh()))),
  );
  expect(outcomes.filter(({ status }) => status === 'pending')).toHaveLength(100);
  expect(outcomes.filter(({ reason }) => reason === 'too-many-pending-cards')).toHaveLength(3);
});

describe('a waiver given on a card', () => {
  const email = 'mcp__shop__send_email';
  const to = (address) => ({ to: address, body: randomUUID() });
  const waiver = { conditions: [{ path: 'to', operator: 'ends-with', value: '@acme.test' }], dailyLimit: 2 };

  it('lets through only what it names, only so often, and only for that agent', async () => {
    const first = to('sales@acme.test');
    const { approvalId } = (await hasty.call(email, first)).outcome;
    expect((await decide(gatehouse, approvalId, 'approve', { waiver })).status).toBe(200);
    expect((await hasty.call(email, first)).outcome).toMatchObject({ status: 'ran', approvalId });

    const statusOf = async (args, agent = hasty) => (await agent.call(email, args)).outcome.status;
    const other = await newAgent({ holdSeconds: 0 });
    expect(await statusOf(to('sales@acme.test'), other)).toBe('pending');
    await other.close();
    expect(await statusOf(to('sales@elsewhere.test'))).toBe('pending');
    for (const status of ['ran', 'ran', 'pending']) expect(await statusOf(to('billing@acme.test'))).toBe(status);
  });

  it('is refused for a delete, and leaves the card pending', async () => {
    const args = fresh();
    const { approvalId } = (await hasty.call(remove, args)).outcome;
    expect((await decide(gatehouse, approvalId, 'approve', { waiver: { minutes: 60 } })).status).toBe(400);
    expect((await cardFor(gatehouse, args)).id).toBe(approvalId);
  });
});
