import type { Logger } from 'pino';
import type { Database } from '@/lib/db/database';
import { type Loaded, loadSnapshot } from './load-snapshot';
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
  const listeners = new Set<ViewListener>();
  // Nobody else writes to the embedded database, so there only a failed reload casts doubt.
  const shared = db.kind === 'external';
  let loaded = await loadSnapshot(db);
  let confirmedAt = performance.now();
  let failed = false;
  let running = Promise.resolve();
  let waiting: Promise<void> | undefined;

  function replace(next: Loaded) {
    const previous = loaded;
    loaded = next;
    for (const listener of listeners) {
      try {
        listener(next.snapshot, previous.snapshot);
      } catch (err) {
        log.error({ err }, 'a view listener failed');
      }
    }
  }

  async function reload() {
    waiting = undefined;
    const askedAt = performance.now();
    try {
      const next = await loadSnapshot(db, loaded);
      confirmedAt = askedAt;
      failed = false;
      if (next !== loaded) replace(next);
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
    current: () => (failed || (shared && performance.now() - confirmedAt > trustedForMs) ? undefined : loaded.snapshot),
    latest: () => loaded.snapshot,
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
