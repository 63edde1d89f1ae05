import { activityHref } from '@/components/activity/activity-href';
import { outcomeWords } from '@/components/activity/call-outcome';
import { formatNumber } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { countOf, groups, Swatch, type Usage } from './usage-groups';

/** The chart's legend, with each outcome's count as a way into Activity. */
export function UsageTotals({ usage: { byStatus, from } }: { usage: Usage }) {
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-4 sm:grid-cols-4">
      {groups.map((group) => {
        const seen = group.statuses.filter((status) => byStatus[status] > 0);
        const count = countOf(group, byStatus);
        return (
          <div key={group.label}>
            <dt className="flex items-center gap-2 text-muted text-sm">
              <Swatch fill={group.fill} />
              {group.label}
            </dt>
            <dd className="font-semibold text-2xl tabular-nums">{formatNumber(count)}</dd>
            <dd className="flex flex-wrap gap-x-3 text-xs">
              {seen.map((status) => (
                <Link key={status} href={activityHref({ status, from })} className="link py-1">
                  {formatNumber(byStatus[status])} {outcomeWords[status].label.toLowerCase()}
                </Link>
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
