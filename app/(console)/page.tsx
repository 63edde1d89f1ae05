import { query, viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { FirstRun, firstSteps } from '@/components/first-run/first-run';
import { Needs, needsOf } from '@/components/overview/needs';
import { PageHeader } from '@/components/ui/page-header';
import { skipOverview } from './skip-overview';
import { UsageOverview } from './usage-overview';

export const metadata = { title: 'Overview' };

export default async function OverviewPage({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  await skipOverview();
  const person = await viewer();
  const [attention, { items: connections }, { items: agents }, oldest] = await Promise.all([
    query('getAttention', {}),
    query('listConnections', {}),
    query('listAgents', {}),
    query('listApprovals', { status: 'pending', limit: 1 }),
  ]);
  const needs = needsOf({ attention, connections, agents, oldestSummary: oldest.items[0]?.summary });
  const steps = firstSteps(connections, agents);
  const starting = can(person, 'admin.integrations.manage') && steps.some(({ done }) => !done);
  return (
    <>
      {starting ? (
        <PageHeader
          title="Welcome to Gatehouse"
          description="Three steps put it between your agents and their servers."
        />
      ) : (
        <PageHeader title="Overview" description="What needs you now, and how calls are going." />
      )}
      {(needs.length > 0 || !starting) && <Needs needs={needs} />}
      {starting && <FirstRun steps={steps} />}
      {(!starting || agents.some(({ lastSeenAt }) => lastSeenAt)) && <UsageOverview searchParams={searchParams} />}
    </>
  );
}
