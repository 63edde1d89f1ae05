import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Pool } from 'pg';
import { Fault } from '@/lib/policy/fault';
import { packagePath } from './package-path';

export interface Migration {
  name: string;
  sql: string;
}

export const readMigrations = (): Migration[] =>
  readdirSync(packagePath('prisma/migrations'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(packagePath('prisma/migrations', name, 'migration.sql'), 'utf8') }));

const ledger = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz, migration_name varchar(255) NOT NULL,
  logs text, rolled_back_at timestamptz, started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0)`;

export async function migrate(pool: Pool, migrations = readMigrations()): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('gatehouse.migrate')); ${ledger}`);
    const { rows } = await client.query<{ name: string }>('SELECT migration_name AS name FROM _prisma_migrations');
    if (rows.some((row) => !migrations.some(({ name }) => name === row.name))) {
      throw new Fault('unavailable', 'This database was written by a newer Gatehouse; upgrade Gatehouse to open it.');
    }
    for (const { name, sql } of migrations.filter(({ name }) => !rows.some((row) => row.name === name))) {
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
      );
    }
    await client.query('COMMIT');
    client.release();
  } catch (error) {
    client.release(true);
    throw error;
  }
}
