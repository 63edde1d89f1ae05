import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database } from '@/lib/db/database';
import { deliverNext, dueNow } from './deliver';

const pollMs = 5000;
const graceMs = 2000;
const hourMs = 3_600_000;
const keptMs = 7 * 24 * hourMs;

export interface Notifier {
  close(): Promise<void>;
}

/** Sends what is queued, in the background. Each channel has its own lane, so a dead one holds up no other. */
export function startNotifier({ db, publicUrl, log }: { db: Database; publicUrl: string; log: Logger }): Notifier {
  const stop = new AbortController();
  const lanes = new Map<string, { done: Promise<void>; woken: boolean }>();
  let closed = false;

  /** Runs `step` until it finds nothing to do and nobody has asked for the lane in the meantime. */
  function wake(name: string, step: () => Promise<boolean>): void {
    const running = lanes.get(name);
    if (running) running.woken = true;
    if (running || closed) return;
    const lane = { done: Promise.resolve(), woken: true };
    lanes.set(name, lane);
    lane.done = (async () => {
      try {
        while (lane.woken && !closed) {
          lane.woken = false;
          if (await step()) lane.woken = true;
        }
      } catch (err) {
        log.warn({ err }, 'could not work on the notification queue');
      }
      lanes.delete(name);
    })();
  }

  const look = () =>
    wake('look', async () => {
      const due = await db.prisma.delivery.groupBy({ by: ['channelId'], where: dueNow() });
      for (const { channelId } of due) wake(channelId, () => deliverNext(db, publicUrl, channelId, stop.signal));
      return false;
    });

  const prune = () =>
    wake('prune', async () => {
      await db.prisma.delivery.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - keptMs) } } });
      return false;
    });

  const unsubscribe = db.changes.subscribe(({ topic }) => topic === 'notification' && look());
  const timers = [setInterval(look, pollMs).unref(), setInterval(prune, hourMs).unref()];
  prune();
  look();

  return {
    async close() {
      closed = true;
      unsubscribe();
      for (const timer of timers) clearInterval(timer);
      const finished = Promise.all([...lanes.values()].map(({ done }) => done));
      await Promise.race([finished, sleep(graceMs, undefined, { ref: false })]);
      stop.abort();
      await finished;
    },
  };
}
