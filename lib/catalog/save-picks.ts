import { recordChange } from '@/lib/audit/record-change';
import type { Database } from '@/lib/db/database';
import type { Principal } from '@/lib/policy/admission/authorize';
import type { Grant } from '@/lib/policy/admission/grant';
import type { Report } from '@/lib/policy/admission/report';
import type { StoredConnection } from '@/lib/view/stored-connection';
import { reconcile } from './reconcile';
import type { ReportCause } from './report-history';

type Decide = (before: StoredConnection) => { grants: Grant[]; unreviewed?: string[] };

const accessOf = ({ allowed, readOnly, writeAllowed }: Grant) => `${allowed} ${readOnly} ${writeAllowed}`;

function differences(before: Grant[], after: Grant[], unreviewed: string[]) {
  const [was, is] = [before, after].map((grants) => new Map(grants.map((grant) => [grant.remoteName, grant])));
  const names = (grants: Grant[], test: (grant: Grant, old?: Grant, now?: Grant) => unknown) =>
    grants
      .filter((grant) => grant.allowed && test(grant, was?.get(grant.remoteName), is?.get(grant.remoteName)))
      .map(({ remoteName }) => remoteName);
  const lists = {
    added: names(after, (_, old) => !old?.allowed),
    removed: names(before, (_, __, now) => !now?.allowed),
    'access changed': names(after, (grant, old) => old?.allowed && accessOf(old) !== accessOf(grant)),
    'pinned again': names(after, (grant, old) => old?.allowed && old.pin !== grant.pin),
    'wording kept': names(
      after,
      (grant, old) => grant.keepWording && (old?.drift || !old?.keepWording) && !grant.drift,
    ),
    unreviewed,
  };
  return Object.entries(lists).filter(([, list]) => list.length > 0);
}

/** An owner's act on a connection's grants, with its log entry. */
export function savePicks(
  db: Database,
  actor: Principal,
  id: string,
  cause: ReportCause,
  decide: Decide,
): Promise<Report> {
  return db.transact(async (tx) => {
    let changed: [string, string[]][] = [];
    const report = await reconcile(tx, id, { cause, actor }, (before) => {
      const { grants, unreviewed = [] } = decide(before);
      changed = differences(before.grants, grants, unreviewed);
      return { grants };
    });
    const counts = changed.map(([what, names]) => `${names.length} ${what}`).join(', ');
    await recordChange(tx, {
      actor,
      action: cause === 'grants-saved' ? 'grants.saved' : 'grants.reviewed',
      subject: id,
      connectionId: id,
      summary: `${cause === 'grants-saved' ? 'Saved the' : 'Reviewed changed'} tools of ${id}: ${counts || 'no change'}`,
      details: Object.fromEntries(changed),
    });
    return report;
  });
}
