'use client';

import clsx from 'clsx';
import { Spinner } from '@/components/ui/spinner';
import { Card } from './card';
import type { CardView, Powers } from './card-view';
import { Decision } from './decision';
import { StandingLine } from './standing-line';

interface QueuedCardProps {
  /** As it was when last seen waiting. */
  card: CardView;
  /** As it is now. Undefined while that is being found out. */
  now: CardView | undefined;
  powers: Powers;
}

/** A card that keeps its height when it is decided: the outcome lies over the room that its buttons took. */
export function QueuedCard({ card, now, powers }: QueuedCardProps) {
  const waiting = now?.status === 'pending';
  return (
    <Card card={card} waiting={waiting}>
      <div className="relative min-h-18 border-t bg-canvas/60 @max-2xl:min-h-22">
        {powers.decide && (
          <Decision card={card} powers={powers} className={clsx('min-h-18', !waiting && 'invisible')} />
        )}
        {!(waiting && powers.decide) && (
          <div className="absolute inset-0 flex items-center px-4 sm:px-5">
            {now ? <StandingLine card={now} /> : <Spinner />}
          </div>
        )}
      </div>
    </Card>
  );
}
