import { History } from 'lucide-react';
import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { ReportEntry } from '@/components/report/report-entry';
import { EmptyState } from '@/components/ui/empty-state';
import { Pagination } from '@/components/ui/pagination';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Report history' };

export default async function ReportHistoryPage(props: ConnectionPageProps) {
  const { id } = await connectionPage(props);
  const { items, nextCursor } = await query('listReports', { id, cursor: (await props.searchParams).cursor });
  return (
    <>
      {items.length === 0 && (
        <Panel flush>
          <EmptyState icon={<History />} title="No reports yet">
            The first is stored when Gatehouse connects to the server, and another whenever something differs.
          </EmptyState>
        </Panel>
      )}
      {items.map((entry) => (
        <ReportEntry key={entry.id} id={id} entry={{ ...entry, changes: entry.changes.slice(0, 6) }} />
      ))}
      <Pagination nextCursor={nextCursor} />
    </>
  );
}
