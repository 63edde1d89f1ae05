import type { Logger } from 'pino';
import type { Database } from '@/lib/db/database';
import { appendCalls } from './append-calls';
import type { FinishedCall } from './call-record';

// Long enough to spread a transaction's fixed cost, and batches short enough that no other query waits long.
const delayMs = 200;
const retryMs = 1000;
const batchCalls = 1000;
const batchChars = 1024 * 1024;
const announceEveryMs = 1000;

/** Moves finished calls into Postgres, in order. */
export function createDrain(db: Database, log: Logger, replayed: FinishedCall[]) {
  const queue: FinishedCall[] = [];
  const waiting: { count: number; run(): void }[] = [];
  let written = 0;
  let writing: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let announcement: NodeJS.Timeout | undefined;
  let announcedAt = 0;
  let stopped = false;

  function nextBatch(): FinishedCall[] {
    let chars = 0;
    const end = queue.findIndex(({ line }, index) => {
      chars += line.length;
      return index >= batchCalls || (index > 0 && chars > batchChars);
    });
    return queue.slice(0, end < 0 ? undefined : end);
  }

  async function writeBatch() {
    const batch = nextBatch();
    try {
      await appendCalls(db, batch);
    } catch (error) {
      if (!drain.failure) log.error({ cause: (error as Error).message }, 'could not move the journal into the log');
      drain.failure = { since: drain.failure?.since ?? Date.now(), error };
      throw error;
    }
    drain.failure = undefined;
    written += batch.length;
    for (const { line } of queue.splice(0, batch.length)) drain.chars -= line.length;
    announce();
    while (waiting[0] && waiting[0].count <= written) waiting.shift()?.run();
  }

  async function writeUntil(count: number) {
    while (written < count) {
      writing ??= writeBatch().finally(() => {
        writing = undefined;
      });
      await writing;
    }
  }

  function schedule() {
    if (timer || stopped || queue.length === 0) return;
    timer = setTimeout(
      async () => {
        await drain.flush().catch(() => {});
        timer = undefined;
        schedule();
      },
      drain.failure ? retryMs : queue.length >= batchCalls ? 0 : delayMs,
    ).unref();
  }

  function announce() {
    if (announcement || stopped) return;
    announcement = setTimeout(
      () => {
        announcement = undefined;
        announcedAt = Date.now();
        db.announce({ topic: 'log' }).catch((err) => log.debug({ err }, 'could not announce new log entries'));
      },
      Math.min(announceEveryMs, Math.max(0, announcedAt + announceEveryMs - Date.now())),
    ).unref();
  }

  const drain = {
    chars: 0,
    failure: undefined as { since: number; error: unknown } | undefined,
    get length() {
      return queue.length;
    },
    add(call: FinishedCall) {
      queue.push(call);
      drain.chars += call.line.length;
      schedule();
    },
    /** Runs `step` once everything added so far is in Postgres. */
    afterBacklog(step: () => void) {
      if (queue.length === 0) step();
      else waiting.push({ count: written + queue.length, run: step });
    },
    flush: () => writeUntil(written + queue.length),
    stop() {
      stopped = true;
      clearTimeout(timer);
      clearTimeout(announcement);
    },
  };
  for (const call of replayed) drain.add(call);
  return drain;
}
