import { query, viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { RefreshOnLog } from '@/components/console/live-updates';
import { UsagePanels } from '@/components/overview/usage-panels';

export async function UsageOverview({ searchParams }: { searchParams: Promise<Record<string, unknown>> }) {
  if (!can(await viewer(), 'console.read')) return null;
  const { range, offset } = await searchParams;
  const usage = await query('getOverview', {
    range: range === '7d' || range === '30d' ? range : '24h',
    utcOffsetMinutes: Math.abs(Number(offset)) <= 840 ? Number(offset) : 0,
  });
  return (
    <>
      <RefreshOnLog />
      <UsagePanels usage={usage} />
    </>
  );
}
