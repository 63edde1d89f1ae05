import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { createStorage, log, secret } from '@/e2e/support/database';
import { callStart, ran } from '@/e2e/support/logged-calls';
import { appendCalls } from '@/lib/audit/append-calls';
import { finishCall } from '@/lib/audit/call-record';
import { findCalls } from '@/lib/audit/find-calls';
import { readOverview } from '@/lib/audit/overview';
import { pruneLog } from '@/lib/audit/prune-log';
import { verifyChain } from '@/lib/audit/verify-chain';
import { openDatabase, reachPostgres } from '@/lib/db/database';
import { Prisma } from '@/lib/db/generated/client';
import { readMigrations } from '@/lib/db/migrations';
import { listTables } from '@/lib/db/schema-objects';
import { dayMs } from '@/lib/policy/durations';
import { restoreBackup } from './restore-backup';
import { writeBackup } from './write-backup';

const storage = await createStorage();
afterAll(storage.remove);
const options = { ...storage, secret, log };
const { dataDir } = storage;

const fixtures = readdirSync('e2e/fixtures').filter((name) => name.endsWith('.backup'));
const fixture = join('e2e/fixtures', fixtures[0]);
const restore = (file, more = {}) => restoreBackup({ ...options, file, force: true, ...more });

async function withDatabase(work) {
  const db = await openDatabase(options);
  return work(db).finally(db.close);
}

function save(bytes) {
  const file = join(dataDir, `${crypto.randomUUID()}.backup`);
  writeFileSync(file, bytes);
  return file;
}

const edited = (edit) =>
  save(gzipSync(`${edit(gunzipSync(readFileSync(fixture)).toString().trimEnd().split('\n')).join('\n')}\n`));
const withHeader = (fields) =>
  edited(([header, ...rest]) => [JSON.stringify({ ...JSON.parse(header), ...fields }), ...rest]);

/** A digest of each table, but for those in which a restore notes itself. */
async function contents(db) {
  const digests = {};
  for (const { name } of await listTables(db.query, readMigrations())) {
    [digests[name]] = await db.query(`SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM "${name}" t`);
  }
  expect(Object.keys(digests)).toHaveLength(Object.keys(Prisma.ModelName).length);
  return { ...digests, Chain: undefined, Change: undefined };
}

test.each(fixtures)('the backup %s is restored and migrated', async (name) => {
  expect(await restore(join('e2e/fixtures', name), { force: name !== fixtures[0] })).toMatchObject({
    expiredApprovals: 1,
  });
  await withDatabase(async (db) => {
    expect((await verifyChain(db)).problem).toBeNull();
    expect(await db.prisma.person.findMany()).toMatchObject([{ email: 'owner@example.test' }]);
    const [approval] = await db.prisma.approval.findMany();
    expect(approval).toMatchObject({ status: 'expired', openKey: null });
    expect(db.cipher.open(approval.sealed)).toContain('7');
    const [call] = await findCalls(db.query, { q: 'backslash' }, 1);
    expect(JSON.parse(call.arguments)).toEqual({ note: 'tab\t, line\n, backslash\\ and é' });
    const day = Math.floor(new Date(call.at).getTime() / dayMs) * dayMs;
    const overview = await readOverview(db.query, { from: day - dayMs, stepMs: dayMs, count: 3 });
    expect(overview.busiestTools.reduce((sum, { calls }) => sum + calls, 0)).toBe(await db.prisma.call.count());
    expect(overview.latency).not.toBeNull();
  });
});

test('a backup that cannot be restored is refused with the cause, and changes nothing', {
  timeout: 240_000,
}, async () => {
  const before = await withDatabase(contents);
  const whole = readFileSync(fixture);
  const refusals = [
    [fixture, { force: false }, /already holds data; add --force/],
    [fixture, { secret: `another ${secret}` }, /needs the secret that it was made with/],
    [join(dataDir, 'absent'), {}, /cannot be read \(ENOENT/],
    [save('some notes'), {}, /not a Gatehouse backup/],
    [save(whole.subarray(0, -4)), {}, /cut off or damaged/],
    [edited((lines) => lines.slice(0, -1)), {}, /its end is missing/],
    [edited((lines) => lines.toSpliced(2, 1)), {}, /cut off or damaged/],
    [edited((lines) => lines.with(1, '{"table":"pg_authid","columns":[],"rows":""}')), {}, /does not have/],
    [withHeader({ version: 2 }), {}, /newer Gatehouse/],
    [withHeader({ migrations: ['9999_later'] }), {}, /newer Gatehouse/],
  ];
  for (const [file, more, cause] of refusals) await expect(restore(file, more)).rejects.toThrow(cause);
  expect(await withDatabase(contents)).toEqual(before);
});

test('a backup read across new calls and retention holds every table as of one moment', async () => {
  const now = Date.now();
  const { file, expected } = await withDatabase(async (db) => {
    const logCalls = (count, at) =>
      appendCalls(
        db,
        Array.from({ length: count }, () => finishCall(callStart({ at }), ran)),
      );
    await logCalls(4500, now);
    await logCalls(600, now + 2000);
    let sessions = 0;
    const busy = {
      ...db,
      async session(work) {
        if (++sessions === 2) await pruneLog(db, new Date(now + 1000)).then(() => logCalls(300, now + 2000));
        return db.session(work);
      },
    };
    const file = save(Buffer.concat(await writeBackup(busy, dataDir).toArray()));
    const expected = await contents(db);
    await db.query('CREATE TABLE theirs (id int); DELETE FROM "Agent"');
    return { file, expected };
  });
  mkdirSync(join(dataDir, 'journal'));
  writeFileSync(join(dataDir, 'journal', '1.log'), 'old');

  const { journalSetAside } = await restore(file);
  expect(readFileSync(join(journalSetAside, '1.log'), 'utf8')).toBe('old');
  expect(existsSync(join(dataDir, 'journal'))).toBe(false);
  await withDatabase(async (db) => {
    expect(await contents(db)).toEqual(expected);
    expect(await verifyChain(db)).toMatchObject({ entries: 901, problem: null });
    expect(await db.query('SELECT * FROM theirs')).toEqual([]);
    if (db.kind === 'external') await expect(restore(file)).rejects.toThrow(/stop every instance first/);
  });
});

test('migrations that came after a backup run on its data', async () => {
  const later = { name: '9999_later', checksum: '', sql: 'ALTER TABLE "Person" RENAME COLUMN email TO address' };
  expect((await restore(fixture, { migrations: [...readMigrations(), later] })).appliedMigrations).toBeGreaterThan(0);
  const postgres = reachPostgres(options);
  const { rows } = await postgres.pool.query('SELECT address FROM "Person"').finally(postgres.stop);
  expect(rows).toEqual([{ address: 'owner@example.test' }]);
});
