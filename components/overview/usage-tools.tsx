import { activityHref } from '@/components/activity/activity-href';
import { formatDuration } from '@/components/activity/measures';
import { ToolName } from '@/components/activity/tool-name';
import { plural } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import type { Usage } from './usage-groups';

export function UsageTools({ usage: { busiestTools, from } }: { usage: Usage }) {
  const most = busiestTools[0]?.calls;
  return (
    <Panel flush title="Busiest tools" className="lg:col-span-2">
      {most ? (
        <ol aria-label="Busiest tools" className="p-2 sm:px-3">
          {busiestTools.map(({ toolId, calls, meanMs }) => (
            <li key={toolId}>
              <Link
                href={activityHref({ toolId, from })}
                className="flex flex-col gap-1 rounded-lg p-2 hover:bg-canvas"
              >
                <span className="flex items-baseline gap-4">
                  <span className="mr-auto truncate font-medium">
                    <ToolName toolId={toolId} />
                  </span>
                  <span className="shrink-0 text-muted text-sm tabular-nums max-sm:hidden">
                    {formatDuration(meanMs)} on average
                  </span>
                  <span className="shrink-0 text-right text-sm tabular-nums sm:min-w-20">{plural(calls, 'call')}</span>
                </span>
                <span className="h-1 min-w-1 rounded-full bg-accent/70" style={{ width: `${(100 * calls) / most}%` }} />
              </Link>
            </li>
          ))}
        </ol>
      ) : (
        <p className="p-4 text-muted sm:p-5">No call in this time was for a tool of a connection.</p>
      )}
    </Panel>
  );
}
