import { ChartColumn } from 'lucide-react';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { UsageChart } from './usage-chart';
import type { Usage } from './usage-groups';
import { UsageLatency } from './usage-latency';
import { UsageRange } from './usage-range';
import { UsageTools } from './usage-tools';
import { UsageTotals } from './usage-totals';

export function UsagePanels({ usage }: { usage: Usage }) {
  return (
    <>
      <Panel title="Calls" flush={usage.calls === 0} actions={<UsageRange range={usage.range} />}>
        {usage.calls > 0 ? (
          <div className="flex flex-col gap-7">
            <UsageTotals usage={usage} />
            <UsageChart usage={usage} />
          </div>
        ) : (
          <EmptyState
            icon={<ChartColumn />}
            title="No calls in this time"
            action={<ButtonLink href="/activity">Open Activity</ButtonLink>}
          >
            Once an agent calls a tool, you see here how its calls end, which tools are busiest and how long they take.
          </EmptyState>
        )}
      </Panel>
      {usage.calls > 0 && (
        <div className="grid items-start gap-6 lg:grid-cols-3">
          <UsageTools usage={usage} />
          <UsageLatency usage={usage} />
        </div>
      )}
    </>
  );
}
