import { Clock, History } from 'lucide-react';
import { query, viewer } from '@/app/_server/query';
import { CardQueue } from '@/components/cards/card-queue';
import { CardTable } from '@/components/cards/card-table';
import { type CardView, toCardView } from '@/components/cards/card-view';
import { powersOf } from '@/components/cards/powers';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Link } from '@/components/ui/link';
import { PageHeader } from '@/components/ui/page-header';
import { Pagination } from '@/components/ui/pagination';
import { Panel } from '@/components/ui/panel';
import { Tabs } from '@/components/ui/tabs';

export const metadata = { title: 'Approvals' };

const pageSize = 25;
const mostCards = 200;
const cardsPerAnswer = 5;

/** An answer is capped by size, so a few are read: one huge card must not hide those behind it. */
async function oldestWaiting(limit: number) {
  const cards: CardView[] = [];
  let cursor: string | undefined;
  for (let answers = 0; answers < limit / cardsPerAnswer && cards.length < limit; answers++) {
    const { items, nextCursor } = await query('listApprovals', {
      status: 'pending',
      limit: limit - cards.length,
      cursor,
    });
    cards.push(...items.map((item) => toCardView(item, { listed: true })));
    if (!nextCursor) return { cards, more: false };
    cursor = nextCursor;
  }
  return { cards, more: true };
}

async function Waiting({ total, show }: { total: number; show?: string }) {
  const limit = Math.min(Math.max(Number.parseInt(show ?? '', 10) || 0, pageSize), mostCards);
  const { cards, more } = await oldestWaiting(limit);
  const powers = powersOf(await viewer());
  return (
    <>
      <CardQueue
        cards={cards}
        total={more ? total : cards.length}
        powers={powers}
        refreshedAt={Date.now()}
        emptyAction={powers.decide && <ButtonLink href="/settings/notifications">Get told when one arrives</ButtonLink>}
      />
      {more && limit < mostCards && (
        <Link href={`/approvals?show=${limit * 2}`} scroll={false} className="link self-center py-2">
          Show more cards
        </Link>
      )}
    </>
  );
}

const lists = {
  approved: {
    status: 'approved',
    icon: <Clock />,
    title: 'Approved calls that have not run',
    empty: 'No approved call is waiting to run',
    about:
      'When an agent has stopped waiting, its approval is kept here for 30 minutes. The call runs when the agent asks again.',
  },
  recent: {
    status: 'closed',
    icon: <History />,
    title: 'Recent cards',
    empty: 'No card has been closed yet',
    about: 'Cards that ran, were declined or expired are listed here, with who decided them.',
  },
} as const;

async function Listed({ view, cursor }: { view: keyof typeof lists; cursor?: string }) {
  const { status, icon, title, empty, about } = lists[view];
  const { items, nextCursor } = await query('listApprovals', { status, limit: pageSize, cursor });
  return (
    <>
      {view === 'approved' && items.length > 0 && <p className="text-muted">{about}</p>}
      <Panel flush>
        {items.length > 0 ? (
          <CardTable label={title} cards={items} />
        ) : (
          <EmptyState icon={icon} title={empty}>
            {about}
          </EmptyState>
        )}
      </Panel>
      <Pagination nextCursor={nextCursor} />
    </>
  );
}

export default async function ApprovalsPage(props: {
  searchParams: Promise<{ view?: string; cursor?: string; show?: string }>;
}) {
  const { view: asked, cursor, show } = await props.searchParams;
  const view = asked === 'approved' || asked === 'recent' ? asked : undefined;
  const { pendingCards, approvedNotRun } = await query('getAttention', {});
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <div className="flex flex-col sm:gap-3">
        <PageHeader title="Approvals" description="Calls that wait for a person." />
        <Tabs
          label="Cards"
          tabs={[
            { href: '/approvals', label: 'Waiting', count: pendingCards, current: !view },
            {
              href: '/approvals?view=approved',
              label: 'Not run yet',
              count: approvedNotRun,
              current: view === 'approved',
            },
            { href: '/approvals?view=recent', label: 'Recent', current: view === 'recent' },
          ]}
        />
      </div>
      {view ? <Listed view={view} cursor={cursor} /> : <Waiting total={pendingCards} show={show} />}
    </div>
  );
}
