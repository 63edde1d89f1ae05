import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { log, openTestDatabase } from '@/e2e/support/database';
import { callStart, ran } from '@/e2e/support/logged-calls';
import { hourMs } from '@/lib/policy/durations';
import { unfinishedLine } from './call-record';
import { openJournal, recordDispatch } from './journal';
import { JournalFiles } from './journal-files';
import { lastSeenByAgent } from './queries';
import { recordChange } from './record-change';
import { applyRetention } from './retention';
import { verifyChain } from './verify-chain';

const disk = vi.hoisted(() => ({ roomPerWrite: Number.POSITIVE_INFINITY }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const writeSync = (descriptor, text) => fs.writeSync(descriptor, Buffer.from(text).subarray(0, disk.roomPerWrite));
  return { ...fs, writeSync };
});

/** Cuts writes short as a disk that is nearly full does. Returns the way to make room. */
function leaveRoom(bytes) {
  const makeRoom = () => {
    disk.roomPerWrite = Number.POSITIVE_INFINITY;
  };
  disk.roomPerWrite = bytes;
  onTestFinished(makeRoom);
  return makeRoom;
}

const { db, dataDir: root, remove } = await openTestDatabase();
afterAll(remove);

const newFolder = () => mkdtempSync(join(root, 'instance-'));
const files = (dataDir) => readdirSync(join(dataDir, 'journal')).map((name) => join(dataDir, 'journal', name));
const logged = ({ id }) => db.prisma.call.findUnique({ where: { id } });

async function open(options = {}) {
  const dataDir = options.dataDir ?? newFolder();
  const journal = await openJournal({ db, dataDir, log, ...options });
  onTestFinished(() => journal.close());
  return { journal, dataDir };
}

/** The folder as a kill at this moment would leave it. */
function asKilled(dataDir) {
  const copy = newFolder();
  cpSync(dataDir, copy, { recursive: true });
  return copy;
}

const onFile = (dataDir) => new JournalFiles(dataDir).found.map(({ start, end }) => [start.id, end.status]);

const replay = async (options) => (await open(options)).journal.flush();

test('a call reaches the log by itself, and listeners hear of it', async () => {
  const heard = vi.fn();
  onTestFinished(db.changes.subscribe(heard));
  const { journal } = await open();
  const start = callStart({ agentId: 'seen' });
  await journal.begin(start);
  await journal.end(start, { ...ran, findings: [{ screen: 'secrets', rule: 'jwt', excerpt: 'never logged' }] });
  await vi.waitFor(() => expect(heard).toHaveBeenCalledWith({ topic: 'log' }), 20_000);
  expect(await logged(start)).toMatchObject({
    ...ran,
    at: new Date(start.at),
    findings: '[{"screen":"secrets","rule":"jwt"}]',
  });
  expect((await lastSeenByAgent(db)).get('seen')).toEqual(new Date(start.at));
});

test('text that Postgres cannot hold does not stall the log', async () => {
  const { journal } = await open();
  const start = callStart({ toolId: `a\0b\ud800\t\\N\n\\.\n${'x'.repeat(9000)}`, agentName: '\\N' });
  await journal.end(start, { status: 'refused', durationMs: Number.NaN });
  await journal.flush();
  const call = await logged(start);
  expect(call).toMatchObject({ agentName: '\\N', durationMs: null });
  expect(call.toolId).toBe('a\uFFFDb\uFFFD\t\\N\n\\.\n'.padEnd(256, 'x'));
  expect((await verifyChain(db)).problem).toBeNull();
});

test('a replay closes unfinished calls as unknown, skips a torn row and logs nothing twice', async () => {
  const { journal, dataDir } = await open();
  const [drained, finished, unfinished] = [callStart(), callStart(), callStart()];
  for (const start of [drained, finished, unfinished]) await journal.begin(start);
  await journal.end(drained, ran);
  await journal.flush();
  appendFileSync(files(dataDir)[0], `\n${unfinished.id}\t2030-01`);
  await journal.end(finished, ran);
  const copies = [asKilled(dataDir), asKilled(dataDir)];
  const before = await db.prisma.call.count();
  for (const copy of copies) await replay({ dataDir: copy });
  await journal.flush();
  expect(await db.prisma.call.count()).toBe(before + 2);
  expect(await logged(finished)).toMatchObject(ran);
  expect(await logged(unfinished)).toMatchObject({ status: 'unknown', reason: 'gatehouse-stopped', durationMs: null });
  expect(copies.flatMap(files)).toEqual([]);
});

test('drained files are deleted, and a slow call is carried through them', async () => {
  const { journal, dataDir } = await open();
  const slow = callStart();
  await journal.begin(slow);
  for (let count = 0; count < 700; count++) await journal.end(callStart({ arguments: `"${'x'.repeat(8000)}"` }), ran);
  await journal.flush();
  expect(files(dataDir).map((file) => statSync(file).size < 2_200_000)).toEqual([true]);
  await replay({ dataDir: asKilled(dataDir) });
  expect((await logged(slow)).status).toBe('unknown');
});

test('an instance closes only its own protected calls, until another has been gone for a day', async () => {
  const { journal } = await open();
  const [closed, own, others] = [callStart(), callStart({ approvalId: 'card' }), callStart()];
  await db.transact(async (tx) => {
    await recordDispatch(tx, closed);
    await recordDispatch(tx, own);
    await recordDispatch({ ...tx, instanceId: 'another' }, others);
  });
  await journal.end(closed, ran);
  await journal.flush();
  await replay();
  expect(await logged(closed)).toMatchObject(ran);
  expect(await logged(own)).toMatchObject({ status: 'unknown', approvalId: 'card' });
  expect(await logged(others)).toBeNull();
  await applyRetention(db, Date.now() + 26 * 3_600_000);
  expect((await logged(others)).status).toBe('unknown');
  expect(await db.prisma.openCall.count()).toBe(0);
});

test('a full journal refuses calls until it has drained', async () => {
  const { journal } = await open({ maxBacklogChars: 1000 });
  await journal.end(callStart({ arguments: `"${'x'.repeat(1000)}"` }), ran);
  await expect(journal.begin(callStart())).rejects.toThrow(/journal is full/);
  await journal.flush();
  await expect(journal.begin(callStart())).resolves.toBeUndefined();
});

test('calls that cannot be written are all refused, and none of them is on record afterwards', async () => {
  const { journal, dataDir } = await open();
  rmSync(join(dataDir, 'journal'), { recursive: true });
  const refused = [callStart(), callStart()];
  await Promise.all(refused.map((start) => expect(journal.begin(start)).rejects.toThrow(/on record: ENOENT/)));
  mkdirSync(join(dataDir, 'journal'));
  const taken = [callStart(), callStart()];
  await Promise.all(taken.map((start) => journal.begin(start)));
  await journal.close();
  await replay({ dataDir: asKilled(dataDir) });
  const statuses = await Promise.all([...refused, ...taken].map(async (start) => (await logged(start))?.status));
  expect(statuses).toEqual([undefined, undefined, 'unknown', 'unknown']);
});

test('calls that fit on the disk only in part are all refused, and the room goes to outcomes', async () => {
  const { journal, dataDir } = await open();
  const [sent, ...refused] = [callStart(), callStart(), callStart()];
  await journal.begin(sent);
  leaveRoom(unfinishedLine(sent).length * 1.5);
  await Promise.all([
    ...refused.map((start) => expect(journal.begin(start)).rejects.toThrow(/the disk is full/)),
    journal.end(sent, ran),
  ]);
  expect(onFile(dataDir)).toEqual([[sent.id, 'ran']]);
});

test('a call that is on file is not refused because the next file cannot be started', async () => {
  const { journal, dataDir } = await open();
  await journal.begin(callStart());
  mkdirSync(join(dataDir, 'journal', '2.log'));
  await expect(journal.begin(callStart({ arguments: `"${'x'.repeat(2_200_000)}"` }))).resolves.toBeUndefined();
});

test('an outcome that a full disk held back is written at shutdown, when the database is down too', async () => {
  const dataDir = newFolder();
  const journal = await openJournal({ db: { ...db, session: () => Promise.reject(new Error('down')) }, dataDir, log });
  const start = callStart();
  await journal.begin(start);
  const makeRoom = leaveRoom(0);
  await journal.end(start, ran);
  makeRoom();
  await journal.close();
  expect(onFile(dataDir)).toEqual([[start.id, 'ran']]);
});

test('a quiet journal lets go of logged calls, so that no replay brings back what retention has removed', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { journal, dataDir } = await open();
  await journal.end(callStart(), ran);
  await journal.flush();
  vi.advanceTimersByTime(hourMs);
  const running = callStart();
  await journal.begin(running);
  expect(onFile(dataDir)).toEqual([[running.id, 'unknown']]);
});

test('a log that keeps failing refuses calls, loses none and recovers', async () => {
  const { journal } = await open();
  await db.query('ALTER TABLE "Call" ADD CONSTRAINT broken CHECK (false) NOT VALID');
  const start = callStart();
  await journal.end(start, ran);
  await expect(journal.flush()).rejects.toThrow(/broken/);
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 6000);
  await expect(journal.begin(callStart())).rejects.toThrow(/Calls cannot be logged/);
  later.mockRestore();
  await db.query('ALTER TABLE "Call" DROP CONSTRAINT broken');
  await expect.poll(() => logged(start), { timeout: 20_000 }).toMatchObject(ran);
  await expect(journal.begin(callStart())).resolves.toBeUndefined();
});

test('several journals and changes at once make one chain, and a change that fails leaves no entry', async () => {
  const journals = [(await open()).journal, (await open()).journal];
  const change = (subject, after = () => {}) =>
    db.transact((tx) => recordChange(tx, { actor: 'system', action: 'a.b', subject, summary: 'x\0\t' }).then(after));
  const before = (await verifyChain(db)).entries;
  await Promise.all([
    ...Array.from({ length: 10 }, () => change('kept')),
    expect(change('lost', () => Promise.reject(new Error('no')))).rejects.toThrow('no'),
    ...journals.map(async (journal) => {
      for (let round = 0; round < 10; round++) {
        for (let count = 0; count < 30; count++) await journal.end(callStart(), ran);
        await journal.flush();
      }
    }),
  ]);
  expect(await verifyChain(db)).toMatchObject({ entries: before + 610, problem: null });
  expect(await db.prisma.change.count({ where: { subject: 'lost' } })).toBe(0);
});
