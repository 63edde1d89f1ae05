import type { Logger } from 'pino';
import type { Database } from '@/lib/db/database';
import { type ApprovalState, stateFields } from './approval';

export interface ApprovalWatch {
  /** The card, once its status is no longer the one seen. Undefined at `deadline`, on `signal`, or after `close`. */
  next(seen: ApprovalState, deadline: number, signal: AbortSignal): Promise<ApprovalState | undefined>;
  close(): void;
}

type Waiter = (state: ApprovalState | undefined) => void;

/** However many calls are held, they share one query at a time. */
export function watchApprovals(db: Database, log: Logger): ApprovalWatch {
  const waiters = new Map<string, Set<Waiter>>();
  const stale = new Set<string>();
  let reading = false;
  let closed = false;

  async function reread(ids: Iterable<string>) {
    for (const id of ids) stale.add(id);
    if (reading) return;
    reading = true;
    while (stale.size > 0) {
      const where = { id: { in: [...stale] } };
      stale.clear();
      const states = await db.prisma.approval.findMany({ where, select: stateFields }).catch((err) => {
        log.warn({ err }, 'cannot read the cards that calls are waiting on');
        return [];
      });
      for (const state of states) for (const waiter of waiters.get(state.id) ?? []) waiter(state);
    }
    reading = false;
  }

  const unsubscribe = db.changes.subscribe((change) => {
    if (change.topic === 'approval' && waiters.has(change.id)) void reread([change.id]);
    if (change.topic === 'gap') void reread(waiters.keys());
  });

  return {
    next(seen, deadline, signal) {
      if (closed || signal.aborted || deadline <= Date.now()) return Promise.resolve(undefined);
      return new Promise((resolve) => {
        const others = waiters.getOrInsert(seen.id, new Set());
        const giveUp = () => waiter(undefined);
        const timeout = setTimeout(giveUp, deadline - Date.now());
        const waiter: Waiter = (state) => {
          if (state?.status === seen.status) return;
          clearTimeout(timeout);
          signal.removeEventListener('abort', giveUp);
          others.delete(waiter);
          if (others.size === 0) waiters.delete(seen.id);
          resolve(state);
        };
        signal.addEventListener('abort', giveUp);
        others.add(waiter);
        // It may have changed between being seen and being watched.
        void reread([seen.id]);
      });
    },
    close() {
      closed = true;
      unsubscribe();
      for (const each of waiters.values()) for (const waiter of each) waiter(undefined);
    },
  };
}
