import type { Database } from '@/lib/db/database';
import { type OfferedTool, offerByName } from '@/lib/policy/admission/offer';
import { Fault } from '@/lib/policy/fault';
import type { ConnectionView } from '@/lib/view/snapshot';
import { reconcile } from './reconcile';
import type { Occasion } from './report-history';

/** One agent's upstream speaks for the tools that it lists, but does not add to the offer or take from it. */
function overlay(offer: OfferedTool[], listed: OfferedTool[]): OfferedTool[] {
  const byName = offerByName(listed);
  return offer.map((tool) => byName.get(tool.definition.name) ?? tool);
}

/**
 * Compares the tool lists of one transport with the pins. It rejects when the outcome cannot be stored, which keeps
 * calls from going out, and remembers what it saw, so that a change is still caught if the server takes it back.
 */
export function createListStore(db: Database, { id, transportVersion }: ConnectionView) {
  const unstored = new Map<string, OfferedTool>();

  return async (listed: OfferedTool[], occasion: Occasion, from: 'connection' | 'agent'): Promise<void> => {
    const alsoSeen = [...unstored.values()];
    try {
      await db.transact((tx) =>
        reconcile(tx, id, occasion, (before, row) => {
          if (row.transportVersion !== transportVersion) {
            throw new Fault('conflict', 'The connection was changed while its tools were being listed.');
          }
          if (from === 'connection') return { offer: listed, alsoSeen };
          return { offer: overlay(before.offer, listed), alsoSeen: [...alsoSeen, ...offerByName(listed).values()] };
        }),
      );
    } catch (error) {
      for (const tool of offerByName(listed).values()) unstored.set(tool.fingerprint, tool);
      throw error;
    }
    for (const { fingerprint } of alsoSeen) unstored.delete(fingerprint);
  };
}
