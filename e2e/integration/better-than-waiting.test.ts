import { randomUUID } from 'node:crypto';
import { createMCPClient } from '@ai-sdk/mcp';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { cardFor, decide, eventually } from '@/e2e/support/cards';
import { bodyOf, connectClient, eras, outcomeOf } from '@/e2e/support/clients';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { rawClient } from '@/e2e/support/raw-client';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';

const remove = 'mcp__shop__delete_order';
let gatehouse;
let server;
let key;

const fresh = () => ({ order: randomUUID() });
const runsOf = ({ order }) => server.calls().filter((call) => call.arguments.order === order).length;

beforeAll(async () => {
  [gatehouse, server] = await Promise.all([
    startGatehouse(),
    scriptedServer({ tools: [tool('delete_order'), tool('list_orders')] }),
  ]);
  await gatehouse.addServer('shop', server.transport);
  ({ key } = await gatehouse.addAgent());
});

afterAll(() => Promise.all([gatehouse?.close(), server?.close()]));

describe('a client that declares tasks', () => {
  const capabilities = { extensions: { 'io.modelcontextprotocol/tasks': {} } };
  const taskClient = (agentKey = key) => rawClient(gatehouse, agentKey, 'modern', capabilities);
  const poll = async (taskId) => (await taskClient().request('tasks/get', { taskId })).result;

  it('gets a plain result when no card is needed', async () => {
    expect(await taskClient().call('mcp__shop__list_orders')).toMatchObject({ resultType: 'complete', isError: false });
  });

  it('gets a task at once, which runs on the first poll after Approve and keeps its result', async () => {
    const args = fresh();
    const { resultType, taskId, statusMessage } = await taskClient().call(remove, args);
    expect([resultType, statusMessage]).toEqual(['task', expect.stringContaining(`/approvals/${taskId}`)]);
    expect((await poll(taskId)).status).toBe('working');
    await decide(gatehouse, taskId, 'approve');
    expect(runsOf(args)).toBe(0);

    const stranger = taskClient((await gatehouse.addAgent()).key);
    expect((await stranger.request('tasks/get', { taskId })).error.code).toBe(-32602);
    await Promise.all([poll(taskId), poll(taskId), poll(taskId)]);
    const { status, result } = await poll(taskId);
    expect([status, outcomeOf(result).status, bodyOf(result)]).toEqual([
      'completed',
      'ran',
      expect.stringContaining(args.order),
    ]);
    expect(runsOf(args)).toBe(1);
  });

  it('sees a decline as the result of the task', async () => {
    const { taskId } = await taskClient().call(remove, fresh());
    await decide(gatehouse, taskId, 'decline');
    expect(outcomeOf((await poll(taskId)).result).status).toBe('declined');
  });

  it('never runs a task that it cancelled, even if that was approved', async () => {
    const args = fresh();
    const { taskId } = await taskClient().call(remove, args);
    await decide(gatehouse, taskId, 'approve');
    await taskClient().request('tasks/cancel', { taskId });
    expect((await poll(taskId)).status).toBe('cancelled');
    expect(runsOf(args)).toBe(0);
  });
});

it.each(eras)('a %s client that opens links is offered the card, and its "accept" decides nothing', async (era) => {
  const offered = vi.fn(() => ({ action: 'accept' }));
  const agent = await connectClient(gatehouse, key, era, { capabilities: { elicitation: { url: {} } } }, (client) =>
    client.setRequestHandler(era === 'legacy' ? ElicitRequestSchema : 'elicitation/create', offered),
  );
  const args = fresh();
  const onprogress = vi.fn();
  const answer = agent.call(remove, args, { onprogress });
  const { id } = await cardFor(gatehouse, args);
  await eventually(() =>
    expect(offered.mock.calls[0][0].params).toMatchObject({ mode: 'url', url: `${gatehouse.url}/approvals/${id}` }),
  );
  await eventually(() =>
    expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ message: expect.stringContaining(id) })),
  );
  expect((await cardFor(gatehouse, args)).status).toBe('pending');
  expect(runsOf(args)).toBe(0);

  await decide(gatehouse, id, 'approve');
  expect((await answer).outcome.status).toBe('ran');
  expect(offered).toHaveBeenCalledOnce();
  await agent.close();
});

it('@ai-sdk/mcp goes through a held call', async () => {
  const client = await createMCPClient({
    transport: { type: 'http', url: `${gatehouse.url}/mcp`, headers: { authorization: `Bearer ${key}` } },
  });
  const args = fresh();
  const answer = (await client.tools())[remove].execute(args, { toolCallId: 'one', messages: [] });
  await decide(gatehouse, (await cardFor(gatehouse, args)).id, 'approve');
  expect(bodyOf(await answer)).toContain(args.order);
  expect(runsOf(args)).toBe(1);
  await client.close();
});
