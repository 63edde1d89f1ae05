import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, expect, test, vi } from 'vitest';
import { createStorage, log, secret } from '@/e2e/support/database';
import { openDatabase } from './database';
import { databaseFault } from './unavailable';

const storage = await createStorage();
const target = new URL(storage.databaseUrl);

// Stands between one instance and the server, to play a server that has stopped or gone silent.
let state = 'up';
const sockets = new Set();
const relay = createServer((client) => {
  if (state === 'stopped') return client.destroy();
  const server = connect(Number(target.port || 5432), target.hostname);
  for (const [from, to] of [
    [client, server],
    [server, client],
  ]) {
    sockets.add(from);
    from.on('data', (bytes) => state === 'up' && to.write(bytes));
    from.on('error', () => {}).on('close', () => to.destroy());
  }
});
await once(relay.listen(0, '127.0.0.1'), 'listening');
const relayed = Object.assign(new URL(target), { host: `127.0.0.1:${relay.address().port}` }).href;

const [near, far] = await Promise.all(
  [storage.databaseUrl, relayed].map((databaseUrl) => openDatabase({ ...storage, databaseUrl, secret, log })),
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
    state = next;
    if (next === 'stopped') for (const socket of sockets) socket.destroy();
    const attempts = [
      far.prisma.setting.count(),
      far.query('SELECT 1'),
      far.transact((tx) => tx.prisma.setting.count()),
    ];
    for (const { reason } of await Promise.allSettled(attempts)) {
      expect(databaseFault(reason)?.message, String(reason)).toMatch(/The database is unavailable/);
    }
    state = 'up';
    await farHears({ topic: 'gap' });
    await farHears({ topic: 'view' });
    await near.announce({ topic: 'result', id: next });
    await farHears({ topic: 'result', id: next });
    expect(await far.prisma.chain.count()).toBe(1);
  },
);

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
