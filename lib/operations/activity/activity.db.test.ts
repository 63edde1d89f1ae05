import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { log, openTestDatabase } from '@/e2e/support/database';
import { callStart, ran } from '@/e2e/support/logged-calls';
import { openJournal } from '@/lib/audit/journal';
import { recordChange } from '@/lib/audit/record-change';
import * as activity from './index';

const { db, dataDir, remove } = await openTestDatabase();
const journal = await openJournal({ db, dataDir, log });
afterAll(() => journal.close().then(remove));

const actor = { kind: 'person', id: 'p', name: 'Owner', role: 'owner', connectionIds: null };
const operations = new Map(Object.entries(activity));
const run = async (name, input = {}) =>
  operations.get(name).run({ db, journal, actor }, operations.get(name).input.parse(input));
const download = async (name, input) => {
  let text = '';
  for await (const part of (await run(name, input)).body) text += part;
  return text;
};

const now = Date.now();
const minutesAgo = fc.integer({ min: 1, max: 1200 }).map((minutes) => now - minutes * 60_000);
const facets = {
  agentId: fc.constantFrom('a', 'b', 'c'),
  connectionId: fc.constantFrom('shop', 'mail'),
  status: fc.constantFrom('ran', 'ran', 'ran', 'refused'),
};
const calls = (
  await fc.sample(
    fc.record({ ...facets, at: minutesAgo, note: fc.constantFrom('Refund', '100%', 'a_b', '注文', 'x\\y') }),
    {
      seed: 1,
      numRuns: 3000,
    },
  )
).map(({ note, ...call }, order) => ({
  ...callStart(),
  ...call,
  // Mostly in order of time, as real calls are, with some that ran for long.
  at: order % 50 ? now - (3000 - order - (order % 3)) * 20_000 - 60_000 : call.at,
  toolId: `mcp__${call.connectionId}__read`,
  arguments: JSON.stringify({ order, note }),
  order,
}));

beforeAll(async () => {
  for (const call of calls) {
    await journal.end(call, { status: call.status, durationMs: call.order % 10 ? 10 : 1000 });
    if (call.order % 170 === 0) await journal.flush();
  }
});

test('pages hold exactly the calls that match, newest first', async () => {
  const q = fc.constantFrom(
    'REFUND',
    '0%',
    '_b',
    '注',
    '\\',
    '"order":17',
    '2999',
    'MAIL__',
    'helpdesk',
    'absent',
    '%f',
  );
  const filters = fc.record({ ...facets, from: minutesAgo, to: minutesAgo, q }, { requiredKeys: [] });
  const property = fc.property(filters, async ({ from, to, q, ...equal }) => {
    const expected = calls
      .filter((call) => Object.entries(equal).every(([name, value]) => call[name] === value))
      .filter(({ at }) => at >= (from ?? at) && at <= (to ?? at))
      .filter((call) =>
        [call.toolId, call.agentName, call.arguments]
          .join('\n')
          .toLowerCase()
          .includes(q?.toLowerCase() ?? ''),
      )
      .sort((a, b) => b.at - a.at || b.order - a.order);
    const input = { ...equal, q, from: from && new Date(from).toJSON(), to: to && new Date(to).toJSON(), limit: '97' };
    const found = [];
    let cursor = '';
    do {
      const page = await run('listCalls', { ...input, cursor });
      found.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor;
    } while (cursor);
    expect(found).toEqual(expected.map(({ id }) => id));
  });
  await fc.assert(property, { seed: 1, numRuns: 80, examples: [[{}], [{ q: '2999' }]] });
  expect(await db.prisma.callBlock.count()).toBeGreaterThan(5);
});

test('the overview agrees with the calls', async () => {
  const count = (keep) => calls.filter(keep).length;
  for (const range of ['24h', '7d', '30d']) {
    const overview = await run('getOverview', { range, utcOffsetMinutes: '-300' });
    expect(overview.byStatus).toMatchObject({ refused: count(({ status }) => status === 'refused'), unknown: 0 });
    expect(overview.series.reduce((sum, { ran, refused }) => sum + ran + refused, 0)).toBe(3000);
    expect(overview.busiestTools).toContainEqual(
      expect.objectContaining({
        toolId: 'mcp__shop__read',
        calls: count(({ connectionId }) => connectionId === 'shop'),
      }),
    );
    expect(Math.abs(overview.latency.p50Ms / 10 - 1)).toBeLessThan(0.1);
    expect(Math.abs(overview.latency.p95Ms / 1000 - 1)).toBeLessThan(0.1);
  }
});

test('a call that has just ended is listed, found by its id, and has a timeline', async () => {
  const start = callStart({ arguments: '{"id":7}' });
  await journal.end(start, ran);
  const item = { id: start.id, at: new Date(start.at).toJSON(), status: 'ran', reason: null, arguments: { id: 7 } };
  expect((await run('listCalls', { limit: 1 })).items).toMatchObject([item]);
  expect(await run('listCalls', { q: start.id })).toMatchObject({ items: [item], nextCursor: null });
  expect((await run('getCall', { id: start.id })).timeline.map(({ event }) => event)).toEqual(['received', 'finished']);
  await expect(run('getCall', { id: 'no\0such' })).rejects.toMatchObject({ code: 'not-found' });
});

test.each([{ limit: '1001' }, { limit: '0' }, { status: 'fine' }, { from: 'yesterday' }, { cursor: "1'-2" }])(
  '%j is refused by name',
  (input) => expect(run('listCalls', input)).rejects.toThrow(Object.keys(input)[0]),
);

test('an export holds every call, and its cells stay text', async () => {
  const names = ['=1+1', ' @SUM(A1)', '\t-2', 'a,"b"\n\u001b[2J'];
  for (const agentName of names) await journal.end(callStart({ agentId: 'odd', agentName }), ran);
  const lines = (await download('exportCalls', { format: 'jsonl' })).trimEnd().split('\n');
  expect(new Set(lines.map((line) => JSON.parse(line).id)).size).toBe(await db.prisma.call.count());
  const csv = await download('exportCalls', { agentId: 'odd' });
  expect(csv).toMatch(/^\uFEFFid,at,toolId,/);
  for (const cell of [`"'=1+1"`, `"' @SUM(A1)"`, `"'\t-2"`, '"a,""b""\n\\u001b[2J"'])
    expect(csv).toContain(`,${cell},`);
});

test('changing retention is logged, and changes can be searched, paged and exported', async () => {
  expect((await run('getRetention')).days).toBe(90);
  await run('setRetention', { days: 30 });
  await db.transact((tx) => recordChange(tx, { actor: 'system', action: 'a.b', subject: 's', summary: '5% done' }));
  expect((await run('getRetention')).days).toBe(30);
  const { nextCursor } = await run('listChanges', { limit: 1 });
  const change = { action: 'retention.changed', actorName: 'Owner', details: { before: 90, days: 30 } };
  expect(await run('listChanges', { cursor: nextCursor })).toMatchObject({ items: [change], nextCursor: null });
  expect((await run('listChanges', { q: '%' })).items).toMatchObject([{ summary: '5% done' }]);
  expect(JSON.parse(await download('exportChanges', { format: 'jsonl', q: 'OWNER' }))).toMatchObject(change);
});

test('a verification is remembered', async () => {
  const { head, entries, lastVerification } = await run('getChain');
  expect(lastVerification).toBeNull();
  expect(await run('verifyLog', { head })).toEqual({ head, entries, problem: null, savedHead: 'matches' });
  expect((await run('getChain')).lastVerification).toMatchObject({ head, problem: null });
});

test('a mistyped head fails for the asker, and is not shown to everyone', async () => {
  const { head, lastVerification } = await run('getChain');
  const mistyped = head.slice(0, -1) + (head.endsWith('a') ? 'b' : 'a');
  expect((await run('verifyLog', { head: mistyped })).problem.reason).toBe('head-differs');
  expect((await run('verifyLog', { head: `9${head}` })).problem.reason).toBe('missing');
  expect((await run('getChain')).lastVerification).toEqual(lastVerification);
});
