import { useEffect, useState } from 'react';
import { perform } from '@/components/console/perform';
import { type CardView, isSettled, toCardView } from './card-view';

/** Follows a card that the page itself does not hold: it is read again at each refresh, until it can change no more. */
export function useCard(id: string | undefined, refreshedAt: number): CardView | undefined {
  const [latest, setLatest] = useState<CardView>();
  const card = latest?.id === id ? latest : undefined;
  const settled = card !== undefined && isSettled(card);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a refresh is the sign that the card may have changed
  useEffect(() => {
    if (!id || settled) return;
    let wanted = true;
    void perform('getApproval', { id }).then((answer) => wanted && answer.ok && setLatest(toCardView(answer.data)));
    return () => {
      wanted = false;
    };
  }, [id, settled, refreshedAt]);

  return card;
}
