import { afterAll, expect, test, vi } from 'vitest';
import { createStorage, log, secret } from '@/e2e/support/database';
import { openDatabase, reachPostgres } from './database';
import { isDatabaseUnavailable } from './unavailable';

const storage = await createStorage();
afterAll(storage.remove);
const options = { ...storage, secret, log };

async function directly(sql) {
  const postgres = reachPostgres(options);
  return (await postgres.pool.query(sql).finally(postgres.stop)).rows;
}

test('transactions are atomic and apart, and are announced only once committed', async () => {
  const db = await openDatabase(options);
  const heard = vi.fn();
  db.changes.subscribe(heard);
  const outcomes = await Promise.allSettled(
    Array.from({ length: 20 }, (_, index) =>
      db.transact(async (tx) => {
        await tx.prisma.setting.create({ data: { key: `test-${index}`, value: '' } });
        tx.announce({ topic: 'view' });
        if (index % 2) await tx.prisma.$queryRaw`SELECT 1 / 0`;
      }),
    ),
  );
  expect(outcomes.filter(({ reason }) => reason && !isDatabaseUnavailable(reason))).toHaveLength(10);
  expect(await db.prisma.setting.count({ where: { key: { startsWith: 'test-' } } })).toBe(10);
  expect(await db.prisma.viewRevision.findFirst()).toMatchObject({ revision: 10 });
  expect(heard).toHaveBeenCalledTimes(10);
  await db.close();
});

test('a wrong secret is refused', async () => {
  await expect(openDatabase({ ...options, secret: `another ${secret}` })).rejects.toThrow(/set up with another secret/);
});

test('an edited migration is refused', async () => {
  await directly("UPDATE _prisma_migrations SET checksum = 'other' WHERE migration_name LIKE '0002%'");
  await expect(openDatabase(options)).rejects.toThrow(/The migration 0002_\w+ has been edited/);
});

test('a database of a newer Gatehouse is refused, untouched', async () => {
  await directly("UPDATE _prisma_migrations SET migration_name = '9999_later' WHERE migration_name LIKE '0002%'");
  await expect(openDatabase(options)).rejects.toThrow(/written by a newer Gatehouse/);
  expect(await directly("SELECT 1 FROM _prisma_migrations WHERE migration_name LIKE '0002%'")).toEqual([]);
});
