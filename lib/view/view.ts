import type { Logger } from 'pino';
import type { Database } from '@/lib/db/database';
import { createSnapshotLoader } from './load-snapshot';
import type { Snapshot } from './snapshot';

export type ViewListener = (next: Snapshot, previous: Snapshot) => void;

export interface View {
  /** Undefined while the snapshot cannot be trusted; that mends itself once the database answers. */
  current(): Snapshot | undefined;
  /** The last snapshot that loaded, trusted or not. Never decide a call on it. */
  latest(): Snapshot;
  subscribe(listener: ViewListener): () => void;
  close(): Promise<void>;
}

const confirmEveryMs = 1000;
const trustedForMs = 5000;

export async function openView({ db, log }: { db: Database; log: Logger }): Promise<View> {
  const load = createSnapshotLoader(db);
  const listeners = new Set<ViewListener>();
  // Nobody else writes to the embedded database, so there only a failed reload casts doubt.
  const shared = db.kind === 'external';
  let snapshot = await load();
  let confirmedAt = performance.now();
  let failed = false;
  let running = Promise.resolve();
  let waiting: Promise<void> | undefined;

  function replace(next: Snapshot) {
    const previous = snapshot;
    snapshot = next;
    for (const listener of listeners) {
      try {
        listener(next, previous);
      } catch (err) {
        log.error({ err }, 'a view listener failed');
      }
    }
  }

  async function reload() {
    waiting = undefined;
    const askedAt = performance.now();
    try {
      const next = await load(snapshot);
      confirmedAt = askedAt;
      failed = false;
      if (next !== snapshot) replace(next);
    } catch (err) {
      if (!failed) log.error({ err }, 'cannot read the current grants, so calls are refused');
      failed = true;
    }
  }

  // A reload that is under way may have read before the caller's commit, so the caller waits for the next one.
  function refresh() {
    if (!waiting) running = waiting = running.then(reload);
    return waiting;
  }

  const unsubscribe = db.changes.subscribe(({ topic }) => topic === 'view' && refresh());
  const timer = setInterval(() => (shared || failed) && refresh(), confirmEveryMs).unref();

  return {
    current: () => (failed || (shared && performance.now() - confirmedAt > trustedForMs) ? undefined : snapshot),
    latest: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      unsubscribe();
      clearInterval(timer);
      await running;
    },
  };
}
