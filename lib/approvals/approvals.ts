import type { Logger } from 'pino';
import type { Journal } from '@/lib/audit/journal';
import type { Database } from '@/lib/db/database';
import type { Snapshot } from '@/lib/view/snapshot';
import type { View } from '@/lib/view/view';
import { voidApprovals } from './approval';
import { type KeptResults, openKeptResults } from './kept-results';
import { closeEndedClaims, sweep } from './sweep';
import { type ApprovalWatch, watchApprovals } from './watch-approvals';

export interface Approvals {
  watch: ApprovalWatch;
  results: KeptResults;
  /** Resolves once the cards that the latest change made void, or that a crash left running, are marked so. */
  settled(): Promise<unknown>;
  close(): Promise<void>;
}

interface Options {
  db: Database;
  view: View;
  journal: Journal;
  log: Logger;
}

const sweepMs = 15_000;

export function openApprovals({ db, view, journal, log }: Options): Approvals {
  const watch = watchApprovals(db, log);
  const results = openKeptResults(db);
  let tidying: Promise<unknown> = Promise.resolve();

  // Tidying only keeps the console honest: a claim checks all of this again for itself.
  function tidy(work: () => Promise<unknown>) {
    tidying = tidying.then(work).catch((err) => log.warn({ err }, 'cannot tidy the cards'));
  }

  function voidOrphans(next: Snapshot, previous: Snapshot) {
    for (const agentId of previous.agents.keys()) {
      if (!next.agents.has(agentId)) tidy(() => voidApprovals(db, { agentId }, 'agent-revoked'));
    }
    for (const { id: connectionId, transportVersion } of previous.connections.values()) {
      const now = next.connections.get(connectionId);
      if (now?.transportVersion === transportVersion) continue;
      tidy(() =>
        voidApprovals(db, { connectionId, transportVersion }, now ? 'transport-changed' : 'connection-removed'),
      );
    }
  }

  tidy(() => journal.flush().then(() => closeEndedClaims(db)));
  const unsubscribe = view.subscribe(voidOrphans);
  const timer = setInterval(() => tidy(() => sweep(db)), sweepMs).unref();

  return {
    watch,
    results,
    settled: () => tidying,
    async close() {
      unsubscribe();
      clearInterval(timer);
      watch.close();
      await tidying;
      await results.close();
    },
  };
}
