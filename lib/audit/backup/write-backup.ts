import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, createReadStream, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { readChain } from '@/lib/audit/chain';
import { appendOnlyTables } from '@/lib/audit/prune-log';
import { entriesAtOnce } from '@/lib/audit/read-entries';
import type { Database } from '@/lib/db/database';
import { readApplied, readMigrations } from '@/lib/db/migrations';
import { listTables, type Table } from '@/lib/db/schema-objects';
import { secretCheck } from '@/lib/db/secret-check';
import { allowPauses, quoteName, type Session } from '@/lib/db/sql';
import { encodePart, formatName, formatVersion } from './format';

const partChars = 1024 * 1024;

/** The whole database as of one moment, as the bytes of a backup file. */
export const writeBackup = (db: Database, dataDir: string): Readable =>
  pipeline(backupText(db, dataDir), createGzip({ level: 1, chunkSize: 256 * 1024 }), () => {});

/**
 * Log entries never change, so they are read in short queries. Only the rest needs a snapshot, and that goes to a
 * scratch file first, so that a slow reader never holds the embedded database's one connection.
 */
async function* backupText(db: Database, dataDir: string): AsyncGenerator<string | Buffer> {
  yield encodePart({
    format: formatName,
    version: formatVersion,
    createdAt: new Date().toISOString(),
    migrations: (await readApplied(db.query)).map(({ name }) => name),
    secretCheck: secretCheck(db.cipher),
  });
  const tables = await listTables(db.query, readMigrations());
  const isLog = ({ name }: Table) => appendOnlyTables.includes(name);
  let parts = 0;

  // A block is written after its calls, so only what the blocks already reach is settled.
  let { checkpointSeq: doneSeq, indexedSeq } = await readChain(db.query);
  while (doneSeq < indexedSeq) {
    const lastSeq = Math.min(indexedSeq, doneSeq + entriesAtOnce);
    const where = `seq > ${doneSeq} AND seq <= ${lastSeq}`;
    const texts: string[] = [];
    await db.session(async (session) => {
      for (const table of tables.filter(isLog)) await copyTable(session, table, where, (text) => texts.push(text));
    });
    parts += texts.length;
    yield* texts;
    doneSeq = lastSeq;
    if (doneSeq === indexedSeq) {
      const latest = (await readChain(db.query)).indexedSeq;
      if (latest - doneSeq > 5 * entriesAtOnce) indexedSeq = latest;
    }
  }

  const path = join(dataDir, `backup-${randomUUID()}.tmp`);
  const scratch = openSync(path, 'wx+', 0o600);
  try {
    // Without a name it cannot be left behind.
    rmSync(path);
    await db.session(async (session) => {
      await session.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
      await allowPauses(session);
      for (const table of tables) {
        await copyTable(session, table, isLog(table) ? `seq > ${doneSeq}` : 'true', (text) => {
          appendFileSync(scratch, text);
          parts++;
        });
      }
    });
  } catch (error) {
    closeSync(scratch);
    throw error;
  }
  yield* createReadStream('', { fd: scratch, start: 0 });
  yield encodePart({ end: true, parts });
}

async function copyTable(session: Session, { name, columns }: Table, where: string, onPart: (text: string) => void) {
  let rows = '';
  const endPart = () => {
    if (rows) onPart(encodePart({ table: name, columns, rows }));
    rows = '';
  };
  await session.copyOut(`(SELECT ${columns.map(quoteName)} FROM ${quoteName(name)} WHERE ${where})`, (line) => {
    rows += line;
    if (rows.length >= partChars) endPart();
  });
  endPart();
}
