import type { Logger } from 'pino';
import { openApprovals } from '@/lib/approvals/approvals';
import { openJournal } from '@/lib/audit/journal';
import { startRetention } from '@/lib/audit/retention';
import { openCatalog } from '@/lib/catalog/catalog';
import { claimDataFolder, loadSecret } from '@/lib/db/data-folder';
import { openDatabase } from '@/lib/db/database';
import { createGateway } from '@/lib/gateway/gateway';
import { openIdentity } from '@/lib/identity/identity';
import { startNotifier } from '@/lib/notifications/notifier';
import type { Services } from '@/lib/operations/services';
import { loadClassifier } from '@/lib/policy/classifier/classify-call';
import { openView } from '@/lib/view/view';
import type { Settings } from './settings';
import { serveUpkeep } from './upkeep/upkeep';

/** Starts the parts from the bottom up, handing each to `keep`, whose caller closes them in the opposite order. */
export async function openServices(
  { dataDir, databaseUrl, publicUrl, adminToken, secret }: Settings,
  log: Logger,
  keep: <Part extends { close(): unknown }>(part: Part) => Part,
): Promise<Services> {
  const folder = await claimDataFolder(dataDir);
  keep({ close: () => folder.release() });
  const [db] = await Promise.all([
    openDatabase({ dataDir, databaseUrl, secret: loadSecret(dataDir, secret), log }).then(keep),
    loadClassifier(),
  ]);
  const base = { db, dataDir, publicUrl, log };
  const view = keep(await openView(base));
  const journal = keep(await openJournal(base));
  keep(startRetention(base));
  const notifier = keep(startNotifier(base));
  const identity = await openIdentity({ ...base, adminToken });
  const catalog = keep(await openCatalog({ ...base, view }));
  const approvals = keep(openApprovals({ ...base, view, journal }));
  const gateway = keep(createGateway({ ...base, view, journal, identity, catalog, approvals }));
  serveUpkeep(folder.controlServer, { ...base, journal });
  return { ...base, view, journal, notifier, identity, catalog, approvals, gateway };
}
