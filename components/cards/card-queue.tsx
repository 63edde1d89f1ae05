'use client';

import { Inbox } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber, plural } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import type { CardView, Powers } from './card-view';
import { DeclineAll } from './decline-all';
import { keepPlaces } from './keep-places';
import { QueuedCard } from './queued-card';
import { useCard } from './use-card';

interface CardQueueProps {
  /** The oldest of those that wait. */
  cards: CardView[];
  total: number;
  powers: Powers;
  refreshedAt: number;
  /** What to do next, when nothing waits. */
  emptyAction?: ReactNode;
}

function Place({
  card,
  left,
  powers,
  refreshedAt,
}: {
  card: CardView;
  left: boolean;
  powers: Powers;
  refreshedAt: number;
}) {
  const followed = useCard(left ? card.id : undefined, refreshedAt);
  return <QueuedCard card={card} now={left ? followed : card} powers={powers} />;
}

const withoutClosed = ({ from }: { from: CardView[] }) => ({ from, places: from });

export function CardQueue({ cards, total, powers, refreshedAt, emptyAction }: CardQueueProps) {
  const [queue, setQueue] = useState({ from: cards, places: cards });
  if (queue.from !== cards) setQueue({ from: cards, places: keepPlaces(queue.places, cards) });
  // In a tab that stays open all day, closed cards would push new ones off the screen.
  useEffect(() => {
    const clear = () => setQueue(withoutClosed);
    document.addEventListener('visibilitychange', clear);
    return () => document.removeEventListener('visibilitychange', clear);
  }, []);
  const waiting = new Set(cards.map(({ id }) => id));
  const decided = queue.places.length - cards.length;

  if (queue.places.length === 0) {
    return (
      <Panel flush>
        <EmptyState icon={<Inbox />} title="Nothing is waiting" action={emptyAction}>
          A call that deletes, reaches people, changes access or cannot be understood waits here for a person. It
          appears by itself.
        </EmptyState>
      </Panel>
    );
  }
  return (
    <div className="flex flex-col gap-4">
      <div className="-mt-2 -mb-1 flex h-9 items-center gap-1">
        <p className="min-w-0 flex-1 truncate text-muted text-sm">
          {total > cards.length
            ? `Oldest ${formatNumber(cards.length)} of ${formatNumber(total)}`
            : total
              ? `${plural(total, 'call')} waiting`
              : 'All decided'}
        </p>
        {decided > 0 && (
          <Button size="sm" variant="ghost" onClick={() => setQueue(withoutClosed)}>
            Clear {formatNumber(decided)} decided
          </Button>
        )}
        {powers.decide && <DeclineAll cards={cards} />}
      </div>
      {queue.places.map((card) => (
        <Place key={card.id} card={card} left={!waiting.has(card.id)} powers={powers} refreshedAt={refreshedAt} />
      ))}
    </div>
  );
}
