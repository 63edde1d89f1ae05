import type { Logger } from 'pino';
import { z } from 'zod';
import type { Database } from '@/lib/db/database';
import { repeat } from '@/lib/db/repeat';
import { defineSetting } from '@/lib/db/setting';
import { dayMs, hourMs } from '@/lib/policy/durations';
import { appendCalls } from './append-calls';
import { readOpenCalls } from './open-calls';
import { pruneLog } from './prune-log';

export const retentionSchema = z.strictObject({ days: z.int().min(1).max(3650) });
export const retentionSetting = defineSetting('retention', retentionSchema, { days: 90 });

// Longer than the longest call timeout: the instance that opened such a call is not coming back for it.
const abandonedAfterMs = 25 * hourMs;

/** Applies the retention setting soon after the start, every hour, and when a setting changes. */
export function startRetention({ db, log }: { db: Database; log: Logger }): { close(): Promise<void> } {
  let dueAt = 0;
  const unsubscribe = db.changes.subscribe(({ topic }) => {
    if (topic === 'settings') dueAt = 0;
  });
  const stop = repeat(
    { firstAfterMs: 5000, everyMs: 2000 },
    async (stopping) => {
      if (Date.now() < dueAt) return;
      dueAt = Date.now() + hourMs;
      const removed = await applyRetention(db, Date.now(), stopping);
      if (removed > 0) log.info({ removed }, 'removed old log entries');
    },
    (err) => log.error({ err }, 'could not apply retention'),
  );
  return {
    close() {
      unsubscribe();
      return stop();
    },
  };
}

/** Returns how many entries were removed. */
export async function applyRetention(db: Database, now: number, stopping?: AbortSignal): Promise<number> {
  const abandoned = await readOpenCalls(db.query, { before: new Date(now - abandonedAfterMs) });
  if (abandoned.length > 0) await appendCalls(db, abandoned);
  const { days } = await retentionSetting.read(db.prisma);
  return pruneLog(db, new Date(now - days * dayMs), stopping);
}
