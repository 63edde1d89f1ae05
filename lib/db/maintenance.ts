import type { Logger } from 'pino';
import { repeat } from './repeat';
import type { Query } from './sql';

// A crash replays everything since the last checkpoint, so this also bounds the time to restart.
const checkpointBytes = 24 * 1024 * 1024;
const vacuumBytes = 4 * checkpointBytes;
const vacuumAfterMs = 10 * 60_000;

/** PGlite has no background processes, so their work is done here, one short statement at a time. */
export function maintainEmbedded(query: Query, log: Logger): () => Promise<void> {
  let vacuumed: { position: number; at: number } | undefined;

  async function readLog() {
    const [log] = await query<{ position: number; unsaved: number }>(
      `SELECT (pg_current_wal_lsn() - '0/0')::bigint AS position, (pg_current_wal_lsn() - redo_lsn)::bigint AS unsaved
       FROM pg_control_checkpoint()`,
    );
    return log ?? { position: 0, unsaved: 0 };
  }

  async function maintain(stopping: AbortSignal) {
    const { position, unsaved } = await readLog();
    vacuumed ??= { position: position - 1, at: Date.now() };
    const written = position - vacuumed.position;
    const vacuum = written >= vacuumBytes || (written > 0 && Date.now() - vacuumed.at >= vacuumAfterMs);
    if (vacuum) {
      const tables = await query<{ name: string }>(
        `SELECT oid::regclass::text AS name FROM pg_class WHERE relkind = 'r' AND pg_relation_size(oid) > 65536`,
      );
      for (const { name } of tables) if (!stopping.aborted) await query(`VACUUM (ANALYZE) ${name}`);
    }
    if (vacuum || unsaved >= checkpointBytes) await query('CHECKPOINT');
    if (vacuum) vacuumed = { position: (await readLog()).position, at: Date.now() };
  }

  return repeat({ firstAfterMs: 2000, everyMs: 2000 }, maintain, (error) =>
    log.warn({ cause: (error as Error).message }, 'could not maintain the embedded database'),
  );
}
