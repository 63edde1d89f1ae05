import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { Fault } from '@/lib/policy/fault';
import { packagePath } from './package-path';
import type { Query } from './sql';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

export type AppliedMigration = Omit<Migration, 'sql'>;

export const readMigrations = (): Migration[] =>
  readdirSync(packagePath('prisma/migrations'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => {
      // A checkout with other line ends holds the same migration.
      const sql = readFileSync(packagePath('prisma/migrations', name, 'migration.sql'), 'utf8').replaceAll(
        '\r\n',
        '\n',
      );
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });

const ledger = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz, migration_name varchar(255) NOT NULL,
  logs text, rolled_back_at timestamptz, started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0)`;

export const readApplied = (query: Query) =>
  query<AppliedMigration>('SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1');

/** Takes the lock under which the schema may change, and refuses a database that this version does not understand. */
export async function lockSchema(query: Query, migrations: Migration[]): Promise<AppliedMigration[]> {
  const [server] = await query<{ major: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding`,
  );
  if (!server || server.major < 15) {
    throw new Fault('unavailable', `Gatehouse needs Postgres 15 or newer, and this server is ${server?.major}.`);
  }
  if (server.encoding !== 'UTF8') {
    throw new Fault('unavailable', `Gatehouse needs a database in UTF8, and this one is in ${server.encoding}.`);
  }
  await query(`SELECT pg_advisory_xact_lock(hashtext('gatehouse.migrate')); ${ledger}`);
  const applied = await readApplied(query);
  refuseNewer(
    'database',
    applied.map(({ name }) => name),
    migrations,
  );
  return applied;
}

export function refuseNewer(subject: string, applied: string[], migrations: Migration[]): void {
  if (applied.every((name) => migrations.some((known) => known.name === name))) return;
  throw new Fault('unavailable', `This ${subject} was written by a newer Gatehouse; upgrade Gatehouse to open it.`);
}

/** Applies what is missing, inside the caller's transaction. */
export async function migrate(query: Query, migrations = readMigrations()): Promise<void> {
  const applied = await lockSchema(query, migrations);
  for (const { name, sql, checksum } of migrations) {
    const row = applied.find((row) => row.name === name);
    if (row?.checksum === checksum) continue;
    if (row) {
      throw new Fault(
        'unavailable',
        `The migration ${name} has been edited since it was applied to this database; put the original file back.`,
      );
    }
    await query(sql);
    await query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}
