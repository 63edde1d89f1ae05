import { query } from '@/app/_server/query';
import { CallTable } from '@/components/activity/call-table';
import { EmptyLog } from '@/components/activity/empty-log';
import { LogFilters } from '@/components/activity/log-filters';
import { Pagination } from '@/components/ui/pagination';
import { Panel } from '@/components/ui/panel';
import { callFilters } from '@/lib/operations/activity/filters';
import { filterChoices, readSearch, type SearchParams } from './read-search';

export const metadata = { title: 'Activity' };

export default async function CallsPage({ searchParams }: { searchParams: SearchParams }) {
  const { input, ...search } = await readSearch(searchParams, callFilters);
  const [choices, page] = await Promise.all([filterChoices(), search.problem ? null : query('listCalls', input)]);
  return (
    <>
      <LogFilters log="calls" {...choices} />
      <Panel flush>
        {page?.items.length ? <CallTable calls={page.items} /> : <EmptyLog log="calls" {...search} />}
      </Panel>
      <Pagination nextCursor={page?.nextCursor ?? null} />
    </>
  );
}
