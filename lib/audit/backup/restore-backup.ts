import { existsSync, readdirSync, renameSync } from 'node:fs';
import { readChain } from '@/lib/audit/chain';
import { journalFolder } from '@/lib/audit/journal-files';
import { deleteEntries } from '@/lib/audit/prune-log';
import { appendChange } from '@/lib/audit/record-change';
import { createCipher } from '@/lib/db/cipher';
import { loadInstanceId } from '@/lib/db/data-folder';
import { type DatabaseOptions, reachPostgres } from '@/lib/db/database';
import { instanceLock } from '@/lib/db/hear-changes';
import { lockSchema, type Migration, migrate, readMigrations, refuseNewer } from '@/lib/db/migrations';
import { dropSchema, listTables, reloadTables } from '@/lib/db/schema-objects';
import { secretCheck, secretCheckKey, secretRemedy } from '@/lib/db/secret-check';
import { allowPauses, inSession, type Query, quoteName, type Session } from '@/lib/db/sql';
import { Fault } from '@/lib/policy/fault';
import { readHeader, readRows } from './format';

export interface RestoreOptions extends DatabaseOptions {
  file: string;
  /** Replace a database that already holds data. */
  force: boolean;
  migrations?: Migration[];
}

export interface Restored {
  createdAt: string;
  appliedMigrations: number;
  expiredApprovals: number;
  /** Where the journal of the replaced data went, if there was one. */
  journalSetAside: string | undefined;
}

/** One transaction, so a failure or a kill leaves the database as it was. The caller holds the data folder. */
export async function restoreBackup(options: RestoreOptions): Promise<Restored> {
  const { file, force, dataDir, migrations = readMigrations() } = options;
  const cipher = createCipher(options.secret);
  const header = await readHeader(file);
  refuseNewer('backup', header.migrations, migrations);
  if (header.secretCheck !== secretCheck(cipher)) {
    throw new Fault('conflict', `This backup needs the secret that it was made with; ${secretRemedy}.`);
  }
  const then = migrations.filter(({ name }) => header.migrations.includes(name));
  const journal = journalFolder(dataDir);
  let journalSetAside: string | undefined;

  const postgres = reachPostgres(options);
  try {
    return await inSession(postgres.pool, async (session) => {
      const { query } = session;
      await allowPauses(session);
      await clearDatabase(query, migrations, force);
      await migrate(query, then);
      await loadRows(session, file, then);
      await migrate(query, migrations);

      // Retention may have moved on while the backup was being read.
      await deleteEntries(query, 0, (await readChain(query)).checkpointSeq);
      await query('UPDATE "OpenCall" SET "instanceId" = $1', [loadInstanceId(dataDir)]);
      // One of these may have run since the backup was made, and must not run again.
      const expired = await query(
        `UPDATE "Approval" SET status = 'expired', "openKey" = NULL WHERE status IN ('pending', 'approved') RETURNING 1`,
      );
      const summary = `Restored the backup of ${header.createdAt}`;
      await appendChange(query, cipher, { actor: 'system', action: 'backup.restored', subject: 'backup', summary });

      if (existsSync(journal) && readdirSync(journal).length > 0) {
        const aside = `${journal}-before-restore-${Date.now()}`;
        renameSync(journal, aside);
        journalSetAside = aside;
      }
      const appliedMigrations = migrations.length - then.length;
      return { createdAt: header.createdAt, appliedMigrations, expiredApprovals: expired.length, journalSetAside };
    });
  } catch (cause) {
    if (journalSetAside) renameSync(journalSetAside, journal);
    const problem =
      cause instanceof Fault ? cause.message : `The backup could not be loaded (${(cause as Error).message}).`;
    throw new Fault(cause instanceof Fault ? cause.code : 'invalid-input', `${problem} Nothing was restored.`, {
      cause,
    });
  } finally {
    await postgres.stop();
  }
}

async function clearDatabase(query: Query, migrations: Migration[], force: boolean): Promise<void> {
  const [lock] = await query<{ held: boolean }>(`SELECT pg_try_advisory_xact_lock(${instanceLock}) AS held`);
  if (!lock?.held) throw new Fault('conflict', 'A Gatehouse is running on this database; stop every instance first.');
  const applied = await lockSchema(query, migrations);
  const tables = await listTables(query, migrations);
  if (applied.length === 0 && tables[0]) {
    throw new Fault('conflict', `This database has a table ${quoteName(tables[0].name)} that Gatehouse did not make.`);
  }
  // Opening a database writes these rows, and they are nobody's data.
  const data = new Map([
    ['Chain', 'seq > 0'],
    ['Setting', `key <> '${secretCheckKey}'`],
    ['ViewRevision', 'false'],
  ]);
  for (const { name } of force ? [] : tables) {
    const rows = await query(`SELECT 1 FROM ${quoteName(name)} WHERE ${data.get(name) ?? 'true'} LIMIT 1`);
    if (rows.length > 0) throw new Fault('conflict', 'This database already holds data; add --force to replace it.');
  }
  await dropSchema(query, migrations);
}

async function loadRows({ query, copyIn }: Session, file: string, migrations: Migration[]): Promise<void> {
  const tables = await listTables(query, migrations);
  await reloadTables(query, tables, async () => {
    for await (const { table, columns, rows } of readRows(file)) {
      if (!tables.some(({ name }) => name === table)) {
        throw new Fault(
          'invalid-input',
          `The backup holds a table ${JSON.stringify(table)} that Gatehouse does not have.`,
        );
      }
      await copyIn(`${quoteName(table)} (${columns.map(quoteName)})`, rows);
    }
  });
}
