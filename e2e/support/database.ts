import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { pino } from 'pino';
import { openDatabase } from '@/lib/db/database';
import { template } from './database-template';

export const secret = 'a secret for tests only, long enough to pass';
export const log = pino({ level: process.env.TEST_LOG_LEVEL ?? 'silent' });

async function onServer(sql: string) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty data folder and, in the `postgres` test project, an empty database on the test server. */
export async function createStorage(kind = process.env.TEST_DATABASE) {
  const dataDir = mkdtempSync(join(tmpdir(), 'gatehouse-'));
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const external = kind === 'postgres';
  if (external) await onServer(`CREATE DATABASE ${name}`);
  else if (existsSync(template)) cpSync(template, join(dataDir, 'postgres'), { recursive: true });
  return {
    dataDir,
    databaseUrl: external ? new URL(`/${name}`, process.env.TEST_DATABASE_URL).href : undefined,
    async remove() {
      if (external) await onServer(`DROP DATABASE ${name} WITH (FORCE)`);
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export async function openTestDatabase() {
  const storage = await createStorage();
  const db = await openDatabase({ ...storage, secret, log });
  return { db, ...storage, remove: () => db.close().then(storage.remove) };
}
