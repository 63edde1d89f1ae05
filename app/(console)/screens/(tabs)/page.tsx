import { ShieldCheck } from 'lucide-react';
import { query } from '@/app/_server/query';
import { WithheldTable } from '@/components/screens/withheld-table';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Pagination } from '@/components/ui/pagination';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Screens' };

export default async function WithheldResultsPage({ searchParams }: { searchParams: Promise<{ cursor?: string }> }) {
  const { items, nextCursor } = await query('listWithheldResults', { cursor: (await searchParams).cursor });
  return (
    <>
      <Panel flush>
        {items.length > 0 ? (
          <WithheldTable results={items} />
        ) : (
          <EmptyState
            icon={<ShieldCheck />}
            title="Nothing is withheld"
            action={<ButtonLink href="/screens/try">Try text against the screens</ButtonLink>}
          >
            When a screen holds a result back, it waits here for 7 days to be read and released.
          </EmptyState>
        )}
      </Panel>
      <Pagination nextCursor={nextCursor} />
    </>
  );
}
