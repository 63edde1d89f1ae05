'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { Confirm } from '@/components/ui/confirm';

/** The page within the console that a plain click is about to leave for. */
function destinationOf(event: MouseEvent): string | undefined {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.target || link.hasAttribute('download') || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (link.origin === location.origin && link.pathname !== location.pathname) return link.pathname + link.search;
}

/** While it is rendered, following a link or closing the tab asks first. `what` is "3 unsaved picks", say. */
export function LeaveGuard({ what, onDiscard }: { what: string; onDiscard?(): void }) {
  const router = useRouter();
  const [destination, setDestination] = useState<string>();

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('beforeunload', (event) => event.preventDefault(), options);
    addEventListener(
      'click',
      (event) => {
        const href = destinationOf(event);
        if (!href) return;
        event.preventDefault();
        setDestination(href);
      },
      options,
    );
    return () => listening.abort();
  }, []);

  return (
    <Confirm
      open={destination !== undefined}
      onOpenChange={() => setDestination(undefined)}
      title="Leave without saving?"
      description={`You have ${what} on this page.`}
      cancel="Stay"
      act="Discard and leave"
      danger
      onConfirm={() => {
        onDiscard?.();
        if (destination) router.push(destination);
      }}
    />
  );
}
