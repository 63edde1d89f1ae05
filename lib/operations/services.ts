import type { Logger } from 'pino';
import type { Approvals } from '@/lib/approvals/approvals';
import type { Journal } from '@/lib/audit/journal';
import type { Catalog } from '@/lib/catalog/catalog';
import type { Database } from '@/lib/db/database';
import type { Gateway } from '@/lib/gateway/gateway';
import type { Identity } from '@/lib/identity/identity';
import type { Notifier } from '@/lib/notifications/notifier';
import type { View } from '@/lib/view/view';

/** The running parts of one instance. */
export interface Services {
  db: Database;
  view: View;
  journal: Journal;
  notifier: Notifier;
  identity: Identity;
  catalog: Catalog;
  approvals: Approvals;
  gateway: Gateway;
  /** `GATEHOUSE_URL`, without a slash at the end. */
  publicUrl: string;
  dataDir: string;
  log: Logger;
}
