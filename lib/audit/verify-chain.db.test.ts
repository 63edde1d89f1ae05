import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openTestDatabase } from '@/e2e/support/database';
import { callStart, ran } from '@/e2e/support/logged-calls';
import { createCipher } from '@/lib/db/cipher';
import { dayMs } from '@/lib/policy/durations';
import { appendCalls } from './append-calls';
import { callColumns, finishCall } from './call-record';
import { findCalls } from './find-calls';
import { recordChange } from './record-change';
import { applyRetention } from './retention';
import { parseHead, verifyChain } from './verify-chain';

const { db, remove } = await openTestDatabase();
afterAll(remove);

const now = Date.now();
const logCalls = (count, at, into = db) =>
  appendCalls(
    into,
    Array.from({ length: count }, () =>
      finishCall(callStart({ at, arguments: `"${randomBytes(40).toString('hex')}"` }), ran),
    ),
  );
const hashOf = async (seq) => (await db.prisma.call.findUnique({ where: { seq } })).hash;

/** Runs `check` on a database that `sql` has tampered with, and undoes it. */
async function tampered(sql, check = verifyChain) {
  let result: unknown;
  const undo = new Error('undo');
  const attempt = db.session(async (session) => {
    await session.query(`DROP TRIGGER never_changes ON "Call"; DROP TRIGGER never_changes ON "Change"; ${sql}`);
    result = await check({ ...db, query: session.query, session: (work) => work(session) });
    throw undo;
  });
  await expect(attempt).rejects.toBe(undo);
  return result;
}

// Entries 1 to 2,500 are old calls, 2,501 is a change, and 2,502 to 2,511 are new calls.
beforeAll(async () => {
  expect(await verifyChain(db)).toEqual({ entries: 0, head: '0:', problem: null, savedHead: null });
  await logCalls(2500, now - 100 * dayMs);
  await db.transact((tx) => recordChange(tx, { actor: 'system', action: 'a.b', subject: 's', summary: 'done' }));
  await logCalls(10, now);
});

test('an untouched log verifies, also against a head saved earlier', async () => {
  const saved = parseHead(`2000:${await hashOf(2000)}\n`);
  const head = `2511:${await hashOf(2511)}`;
  expect(await verifyChain(db, saved)).toEqual({ entries: 2511, head, problem: null, savedHead: 'matches' });
  expect((await verifyChain(db, { ...saved, seq: 7 })).problem).toMatchObject({ seq: 7, reason: 'head-differs' });
});

test('the database refuses to update an entry', async () => {
  await expect(db.query(`UPDATE "Call" SET status = 'refused'`)).rejects.toThrow(/never change/);
  await expect(db.query(`UPDATE "Change" SET summary = ''`)).rejects.toThrow(/never change/);
});

const edits = { at: "at + '1 ms'", durationMs: '2', resultBytes: '2' };
test.each(callColumns)('an edit of %s is found', async (column) => {
  const { problem } = await tampered(`UPDATE "Call" SET "${column}" = ${edits[column] ?? "'x'"} WHERE seq = 5`);
  expect(problem).toMatchObject({ seq: 5, reason: 'altered' });
});

test.each([
  [`UPDATE "Change" SET "actorName" = 'x'`, 2501, 'altered'],
  ['DELETE FROM "Call" WHERE seq = 1', 1, 'missing'],
  ['DELETE FROM "Call" WHERE seq IN (2000, 2200)', 2000, 'missing'],
  ['DELETE FROM "Call" WHERE seq = 2511', 2511, 'missing'],
  ['DELETE FROM "Change"', 2501, 'missing'],
  ['UPDATE "Call" SET seq = -seq WHERE seq IN (8, 9); UPDATE "Call" SET seq = 17 + seq WHERE seq < 0', 8, 'altered'],
  [`INSERT INTO "Change" VALUES (3, '', now(), '', '', '', '', '', '')`, 3, 'not-in-chain'],
  [`INSERT INTO "Change" VALUES (9999, '', now(), '', '', '', '', '', '')`, 9999, 'not-in-chain'],
  [
    `UPDATE "Chain" SET "checkpointSeq" = 4, "checkpointHash" = (SELECT hash FROM "Call" WHERE seq = 4);
     DELETE FROM "Call" WHERE seq <= 4`,
    4,
    'checkpoint-forged',
  ],
])('%s is found', async (sql, seq, reason) => {
  expect((await tampered(sql)).problem).toMatchObject({ seq, reason });
});

test('entries made without the secret are found', async () => {
  const forge = (db) => logCalls(1, now, { ...db, cipher: createCipher('a guess') }).then(() => verifyChain(db));
  expect((await tampered('', forge)).problem).toMatchObject({ seq: 2512, reason: 'altered' });
});

test('a cut-off tail shows only against a saved head', async () => {
  const saved = parseHead((await verifyChain(db)).head);
  const cut = `DELETE FROM "Call" WHERE seq > 2505; UPDATE "Chain" SET seq = 2505, hash = '${await hashOf(2505)}'`;
  expect((await tampered(cut)).problem).toBeNull();
  expect((await tampered(cut, (db) => verifyChain(db, saved))).problem).toMatchObject({ seq: 2506, reason: 'missing' });
});

describe('retention', () => {
  test('is not led on by forged dates', async () => {
    const setting = { prisma: { setting: { findUnique: async () => null } } };
    const outcome = await tampered(`UPDATE "Call" SET at = '2001-01-01'; UPDATE "Change" SET at = '2001-01-01'`, (db) =>
      applyRetention({ ...db, ...setting }, now).catch((error) => error.message),
    );
    expect(outcome).toMatch(/does not verify/);
  });

  test('removes what is old, gives the room back and leaves a chain that verifies', async () => {
    const size = async () => (await db.query(`SELECT pg_total_relation_size('"Call"') AS bytes`))[0].bytes;
    const [before, saved] = [await size(), parseHead(`3:${await hashOf(3)}`)];
    expect(await applyRetention(db, now)).toBe(2500);
    expect(await size()).toBeLessThan(before / 5);
    expect(await findCalls(db.query, {}, 100)).toHaveLength(10);
    for (const counts of [db.prisma.callCount, db.prisma.dayCount])
      expect(await counts.count({ where: { start: { lt: new Date(now - 2 * dayMs) } } })).toBe(0);
    expect(await verifyChain(db, saved)).toMatchObject({ entries: 11, problem: null, savedHead: 'pruned' });
    expect((await tampered('DELETE FROM "Change"')).problem).toMatchObject({ seq: 2501, reason: 'missing' });
  });

  test('can empty the log, and the chain goes on', async () => {
    expect(await applyRetention(db, now + 91 * dayMs)).toBe(11);
    await logCalls(1, now);
    expect(await verifyChain(db)).toMatchObject({ entries: 1, head: expect.stringMatching(/^2512:/), problem: null });
  });
});
