import { ArrowRight } from 'lucide-react';
import { formatNumber, plural } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { LocalTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';
import type { ReportChange, Standing } from '@/lib/policy/admission/report-changes';
import { DownloadMenu } from './download-menu';
import { standingLabels } from './standings';

const label = (standing: Standing) => (standing ? standingLabels[standing] : 'Not offered');

const fieldWords: Record<string, string> = {
  readOnly: 'access',
  writeAuthorized: 'access',
  declaredAnnotations: 'hints',
  confirmation: 'whether it asks',
  behaviour: 'whether it asks',
  publishedName: 'name',
};

function Movement({ from, to, fields }: ReportChange) {
  if (from === to)
    return <>Changed: {[...new Set(fields.map((field) => fieldWords[field] ?? 'definition'))].join(', ')}</>;
  return (
    <>
      {label(from)} <ArrowRight aria-label="to" className="size-3.5" />{' '}
      <span className="font-medium text-ink">{label(to)}</span>
    </>
  );
}

/** A stored report: its cause, and what changed since the one before. */
export function ReportEntry({ id, entry }: { id: string; entry: OutputOf<'listReports'>['items'][number] }) {
  const { causeText, at, actorName, admittedCount, refusedCount, changes, changeCount } = entry;
  return (
    <Panel
      flush
      title={causeText}
      description={
        <>
          <LocalTime at={at} />
          {actorName && ` · ${actorName}`} · {formatNumber(admittedCount)} admitted, {formatNumber(refusedCount)}{' '}
          refused
        </>
      }
      actions={<DownloadMenu id={id} reportId={entry.id} />}
      footer={
        changeCount > changes.length && (
          <Link href={`/connections/${id}/report/history/${entry.id}`} className="link text-sm">
            See all {plural(changeCount, 'change')}
          </Link>
        )
      }
    >
      {changes.length > 0 && (
        <ul className="divide-y text-sm">
          {changes.map((change) => (
            <li
              key={change.remoteName}
              className="flex flex-wrap items-center justify-between gap-x-4 px-4 py-2 sm:px-5"
            >
              <Untrusted mono text={change.remoteName} />
              <span className="ml-auto flex items-center gap-1.5 text-muted">
                <Movement {...change} />
              </span>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
