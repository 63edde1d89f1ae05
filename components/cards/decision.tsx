'use client';

import clsx from 'clsx';
import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button, ButtonLink } from '@/components/ui/button';
import { Untrusted } from '@/components/ui/untrusted';
import type { CardView, Powers } from './card-view';
import { DeclineDialog } from './decline-dialog';
import { useSteady } from './use-steady';
import { WaiveDialog } from './waive-dialog';

/** The buttons of a pending card. None has the focus or answers to a key, so each takes a press of its own. */
export function Decision({ card, powers, className }: { card: CardView; powers: Powers; className?: string }) {
  const { run, pending } = useOperation('decideApproval', { toastError: true });
  const [pressed, setPressed] = useState<'approve' | 'decline'>();
  const { ref, steady } = useSteady();
  const { id, argumentsJson, category } = card;

  const button = (decision: 'approve' | 'decline') => ({
    size: 'lg' as const,
    pending: pending && pressed === decision,
    disabled: pending && pressed !== decision,
    onClick() {
      setPressed(decision);
      void run({ id, decision });
    },
  });

  return (
    <div
      ref={ref}
      className={clsx(
        'flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5 px-4 py-3 sm:px-5',
        !steady && 'pointer-events-none',
        className,
      )}
    >
      <div className="-mx-2.5 flex gap-1 @max-2xl:order-last @max-2xl:-mb-1.5 @max-2xl:grow @max-2xl:justify-between">
        <DeclineDialog card={card} />
        {powers.waive && card.waivable && argumentsJson !== null && (category === 'send' || category === 'unknown') && (
          <WaiveDialog card={card} category={category} json={argumentsJson} />
        )}
      </div>
      <div className="grid grid-cols-[7rem_minmax(0,1fr)] gap-2 @max-2xl:w-full @2xl:ml-auto @2xl:grid-cols-[7rem_13rem]">
        <Button {...button('decline')}>Decline</Button>
        {argumentsJson === null ? (
          <ButtonLink size="lg" href={`/approvals/${id}`}>
            Read and decide
          </ButtonLink>
        ) : (
          <Button {...button('approve')} variant={card.irreversible ? 'danger' : 'primary'} className="px-2!">
            <Untrusted text={`${card.act}, once`} className="line-clamp-2 whitespace-normal leading-4.5" />
          </Button>
        )}
      </div>
    </div>
  );
}
