import { recordChange } from '@/lib/audit/record-change';
import type { Transaction } from '@/lib/db/database';
import { enqueueNotification } from '@/lib/notifications/enqueue';
import { admit } from '@/lib/policy/admission/admit';
import { markDrift } from '@/lib/policy/admission/drift';
import type { Grant } from '@/lib/policy/admission/grant';
import { type OfferedTool, offerByName } from '@/lib/policy/admission/offer';
import { type Report, toReport } from '@/lib/policy/admission/report';
import type { ConnectionRow, StoredConnection } from '@/lib/view/stored-connection';
import { readConnection } from './read-connection';
import { type Occasion, storeReport } from './report-history';
import { storeGrants, storeNames, storeOffer } from './store-admission';
import { lockConnection, touchConnection } from './touch-connection';

export interface Revision {
  offer?: OfferedTool[];
  grants?: Grant[];
  /** Other definitions that the server gave, which count as drift but are not on offer. */
  alsoSeen?: OfferedTool[];
}

/**
 * Where every picker save, tool list and change of limits ends. `revise` sees the connection under its lock;
 * then drift is marked, names are published and the report is stored, all in the caller's transaction.
 */
export async function reconcile(
  tx: Transaction,
  id: string,
  occasion: Occasion,
  revise: (before: StoredConnection, row: ConnectionRow) => Revision = () => ({}),
): Promise<Report> {
  await lockConnection(tx, id);
  const { row, connection: before } = await readConnection(tx.prisma, id);
  const revision = revise(before, row);
  const offer = revision.offer ?? before.offer;
  const picked = revision.grants ?? before.grants;
  const seen = [...(revision.alsoSeen ?? []), ...offerByName(offer).values()];
  const connection = { ...before, offer, grants: markDrift(picked, seen) };

  const offerChanged = revision.offer ? await storeOffer(tx, row, offer) : false;
  const grantsChanged = await storeGrants(tx, before, connection.grants);
  const report = toReport(connection, admit(connection), await storeNames(tx, connection));
  await storeReport(tx, id, occasion, report);
  if (offerChanged || grantsChanged) await touchConnection(tx, id);

  const drifted = connection.grants.filter((grant, index) => grant !== picked[index]);
  if (drifted.length > 0) await tellOfDrift(tx, connection, row.revision, drifted);
  return report;
}

async function tellOfDrift(tx: Transaction, { id, label }: StoredConnection, revision: string, drifted: Grant[]) {
  const remoteNames = drifted.map(({ remoteName }) => remoteName);
  const title = `${label} changed ${drifted.length === 1 ? 'a tool' : `${drifted.length} tools`}, withheld until reviewed`;
  await enqueueNotification(tx, {
    kind: 'tools-changed',
    title,
    path: `/connections/${id}/changes`,
    connectionId: id,
    dedupeKey: `tools-changed:${id}:${revision}`,
  });
  await recordChange(tx, {
    actor: 'system',
    action: 'tools.changed',
    subject: id,
    connectionId: id,
    summary: title,
    details: { remoteNames },
  });
}
