import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { openTestDatabase } from '@/e2e/support/database';
import { moveApprovals, statusOf } from './approval';
import { releaseClaim } from './claim-approval';
import { openKeptResults } from './kept-results';
import { openApproval } from './open-approval';
import { sweep } from './sweep';

let test;
const subject = {
  agent: { id: 'agent', name: 'Agent' },
  connection: { id: 'shop', label: 'Shop', transportVersion: 'one' },
  tool: { toolId: 'mcp__shop__delete_order', remoteName: 'delete_order', fingerprint: 'pin' },
};
const open = (order, changes = {}) =>
  openApproval(test.db, { ...subject, ...changes }, { arguments: { order }, verdict: { summary: order } });
const move = (id, data) => test.db.transact((tx) => moveApprovals(tx, { id }, data));
const read = (id) => test.db.prisma.approval.findUnique({ where: { id } });
const after = (minutes) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 });

beforeAll(async () => {
  test = await openTestDatabase();
});
afterEach(() => vi.useRealTimers());
afterAll(() => test.remove());

it('binds a card to its agent, pin, transport and arguments, and stores none of the arguments in the clear', async () => {
  const order = randomUUID();
  const { id } = await open(order);
  expect((await open(order)).id).toBe(id);
  const others = [
    await open(`${order}x`),
    await open(order, { agent: { id: 'other', name: 'Other' } }),
    await open(order, { tool: { ...subject.tool, fingerprint: 'new pin' } }),
    await open(order, { connection: { ...subject.connection, transportVersion: 'two' } }),
  ];
  expect(new Set([id, ...others.map((card) => card.id)]).size).toBe(5);
  expect(JSON.stringify(await read(id))).not.toContain(order);
});

it('expires a card after 30 minutes, and the same call then gets a new one', async () => {
  const order = randomUUID();
  const card = await open(order);
  after(29);
  expect(statusOf(card)).toBe('pending');
  after(2);
  expect(statusOf(card)).toBe('expired');
  expect((await open(order)).id).not.toBe(card.id);
  expect(await read(card.id)).toMatchObject({ status: 'expired', openKey: null });
});

it('lets a decline answer identical calls for 10 minutes', async () => {
  const order = randomUUID();
  const { id } = await open(order);
  await move(id, { status: 'declined', decidedAt: new Date() });
  after(9);
  expect(await open(order)).toMatchObject({ id, status: 'declined' });
  after(2);
  expect((await open(order)).status).toBe('pending');
});

it('hands a claim back, unless a newer card already stands for the call', async () => {
  const order = randomUUID();
  const { id } = await open(order);
  await move(id, { status: 'claimed', callId: 'first', decidedAt: new Date() });
  await releaseClaim(test.db, 'first');
  expect(await open(order)).toMatchObject({ id, status: 'approved', callId: null });

  await move(id, { status: 'claimed', callId: 'second' });
  await open(order);
  await releaseClaim(test.db, 'second');
  expect(await read(id)).toMatchObject({ status: 'void', outcome: 'approval-replaced' });
});

it('closes as unknown a claim whose instance never came back', async () => {
  const { id } = await open(randomUUID());
  await move(id, { status: 'claimed', callId: 'lost' });
  after(31);
  await sweep(test.db);
  expect(await read(id)).toMatchObject({ status: 'done', outcome: 'unknown' });
});

it('keeps a withheld result sealed for 7 days', async () => {
  const results = openKeptResults(test.db);
  const payload = { text: 'a planted sentence', images: [], isError: false };
  const prepared = { kind: 'withheld', screen: 'injection', payload, findings: [], original: payload.text };
  await results.keep({ callId: 'call', agentId: 'agent', connectionId: 'shop', toolId: 'tool', prepared });
  expect(JSON.stringify(await test.db.prisma.keptResult.findMany())).not.toContain('planted');
  after(7 * 24 * 60 - 1);
  await sweep(test.db);
  expect(await results.collect('call', 'agent')).toEqual({ toolId: 'tool', withheldBy: 'injection' });
  after(2);
  await sweep(test.db);
  expect(await test.db.prisma.keptResult.count()).toBe(0);
});

it('opens a stored result once for all its pages, and still only for its agent and in its time', async () => {
  const cipher = { ...test.db.cipher, open: vi.fn(test.db.cipher.open) };
  const results = openKeptResults({ ...test.db, cipher });
  const payload = { text: 'a long answer', images: [], isError: false };
  const ids = { callId: 'paged', agentId: 'agent', connectionId: 'shop', toolId: 'tool' };
  await results.keep({ ...ids, prepared: { kind: 'passed', payload, findings: [] }, approved: true });
  for (const _page of [1, 2, 3]) expect(await results.collect('paged', 'agent')).toEqual({ toolId: 'tool', payload });
  expect(cipher.open).toHaveBeenCalledTimes(1);
  expect(await results.collect('paged', 'other')).toBeUndefined();
  after(31);
  expect(await results.collect('paged', 'agent')).toBeUndefined();
});
