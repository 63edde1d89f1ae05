import { activityHref } from '@/components/activity/activity-href';
import { formatDuration } from '@/components/activity/measures';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import type { Usage } from './usage-groups';

const shares = [
  ['p50Ms', 'Half of calls within'],
  ['p95Ms', '95% within'],
  ['p99Ms', '99% within'],
] as const;

export function UsageLatency({ usage: { latency, from } }: { usage: Usage }) {
  return (
    <Panel title="Latency">
      {latency ? (
        <>
          <dl className="flex flex-col gap-3">
            {shares.map(([name, label]) => (
              <div key={name} className="flex items-baseline justify-between gap-4">
                <dt className="text-muted">{label}</dt>
                <dd className="font-semibold text-lg tabular-nums">{formatDuration(latency[name])}</dd>
              </div>
            ))}
          </dl>
          <p className="mt-4 border-t pt-3 text-muted text-xs">
            From request to answer, the server’s own time included, to within 10%. Calls that waited for a person are
            left out.{' '}
            <Link href={activityHref({ status: 'ran', from })} className="link">
              See the calls that ran
            </Link>
          </p>
        </>
      ) : (
        <p className="text-muted">No call ran without a card in this time.</p>
      )}
    </Panel>
  );
}
