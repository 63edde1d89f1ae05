import type { Transaction } from '@/lib/db/database';
import type { Query } from '@/lib/db/sql';
import { type CallStart, decodeCall, type FinishedCall, unfinishedLine } from './call-record';

/** Puts a protected call on record in the transaction that claims its approval. `journal.end` closes it. */
export async function recordDispatch(tx: Transaction, start: CallStart): Promise<void> {
  const record = unfinishedLine(start).toWellFormed();
  await tx.prisma.openCall.createMany({
    data: { id: start.id, instanceId: tx.instanceId, at: new Date(start.at), record },
  });
}

/** Protected calls that were never closed, as `unknown`: one instance's, or anyone's from before a time. */
export async function readOpenCalls(query: Query, of: { instanceId?: string; before?: Date }): Promise<FinishedCall[]> {
  const rows = await query<{ record: string }>(
    'SELECT record FROM "OpenCall" WHERE "instanceId" = $1 OR at < $2 ORDER BY at',
    [of.instanceId, of.before?.toISOString()],
  );
  return rows.flatMap(({ record }) => decodeCall(record) ?? []);
}

// The subquery's form makes it one index look-up for each open call, whatever the planner believes.
export const forgetLoggedCalls = (query: Query) =>
  query('DELETE FROM "OpenCall" o WHERE (SELECT true FROM "Call" c WHERE c.id = o.id COLLATE "C")');
