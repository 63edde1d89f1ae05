import { query } from '@/app/_server/query';
import { filterChoices, readSearch, type SearchParams } from '@/app/(console)/activity/(tabs)/read-search';
import { ChangeTable } from '@/components/activity/change-table';
import { EmptyLog } from '@/components/activity/empty-log';
import { LogFilters } from '@/components/activity/log-filters';
import { Pagination } from '@/components/ui/pagination';
import { Panel } from '@/components/ui/panel';
import { changeFilters } from '@/lib/operations/activity/filters';

export const metadata = { title: 'Changes' };

export default async function ChangesPage({ searchParams }: { searchParams: SearchParams }) {
  const { input, ...search } = await readSearch(searchParams, changeFilters);
  const [choices, page] = await Promise.all([filterChoices(), search.problem ? null : query('listChanges', input)]);
  return (
    <>
      <LogFilters log="changes" {...choices} />
      <Panel flush>
        {page?.items.length ? <ChangeTable changes={page.items} /> : <EmptyLog log="changes" {...search} />}
      </Panel>
      <Pagination nextCursor={page?.nextCursor ?? null} />
    </>
  );
}
