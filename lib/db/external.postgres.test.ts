import { afterAll, expect, test, vi } from 'vitest';
import { createStorage, log, secret } from '@/e2e/support/database';
import { databaseRelay } from '@/e2e/support/database-relay';
import { openDatabase } from './database';
import { databaseFault } from './unavailable';

const storage = await createStorage();
const target = new URL(storage.databaseUrl);

const relay = await databaseRelay(storage.databaseUrl);

const [near, far] = await Promise.all(
  [storage.databaseUrl, relay.databaseUrl].map((databaseUrl) => openDatabase({ ...storage, databaseUrl, secret, log })),
);
afterAll(async () => {
  await Promise.all([near.close(), far.close()]);
  relay.close();
  await storage.remove();
});

const [nearHeard, farHeard] = [vi.fn(), vi.fn()];
near.changes.subscribe(nearHeard);
far.changes.subscribe(farHeard);
const farHears = (change) => vi.waitFor(() => expect(farHeard).toHaveBeenCalledWith(change), 30_000);

test('every instance hears a change once', async () => {
  await near.transact(async (tx) => tx.announce({ topic: 'approval', id: 'one' }));
  await near.announce({ topic: 'cancel', id: 'two' });
  await farHears({ topic: 'cancel', id: 'two' });
  expect(farHeard.mock.calls).toEqual(nearHeard.mock.calls);
  expect(nearHeard).toHaveBeenCalledTimes(2);
});

test.each(['stopped', 'silent'])(
  'a %s server fails queries as unavailable, and listeners catch up afterwards',
  async (next) => {
    farHeard.mockClear();
    await far.query('SELECT 1');
    relay.set(next);
    const attempts = [
      far.prisma.setting.count(),
      far.query('SELECT 1'),
      far.transact((tx) => tx.prisma.setting.count()),
    ];
    for (const { reason } of await Promise.allSettled(attempts)) {
      expect(databaseFault(reason)?.message, String(reason)).toMatch(/The database is unavailable/);
    }
    relay.set('up');
    await farHears({ topic: 'gap' });
    await farHears({ topic: 'view' });
    await near.announce({ topic: 'result', id: next });
    await farHears({ topic: 'result', id: next });
    expect(await far.prisma.chain.count()).toBe(1);
  },
);

test('an instance that stalls with the lock on the log loses it, and the others go on', async () => {
  let others;
  const stalled = far.session(async ({ query }) => {
    await query('SELECT FROM "Chain" FOR UPDATE');
    others = await near.query('SELECT id FROM "Chain" FOR UPDATE');
  });
  await expect(stalled).rejects.toThrow();
  expect(others).toHaveLength(1);
}, 45_000);

test('a database that cannot be reached gets one sentence, without the password', async () => {
  const databaseUrl = Object.assign(new URL('/absent', target), { password: target.password || 'not-shown' }).href;
  const { message } = await openDatabase({ ...storage, databaseUrl, secret, log }).catch((error) => error);
  expect(message).toBe('The database that DATABASE_URL names is unavailable (database "absent" does not exist).');
});

test('the tables can live in a schema other than public', async () => {
  await near.query('CREATE SCHEMA elsewhere');
  const databaseUrl = `${target.href}?options=${encodeURIComponent('-c search_path=elsewhere')}`;
  const db = await openDatabase({ ...storage, databaseUrl, secret, log });
  await db.prisma.setting.create({ data: { key: 'here', value: '' } }).finally(db.close);
  expect(await near.query('SELECT key FROM elsewhere."Setting" WHERE key = \'here\'')).toHaveLength(1);
});
