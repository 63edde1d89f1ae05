'use client';

import { CircleAlert, CircleCheck } from 'lucide-react';
import { Toaster as Sonner } from 'sonner';

export { toast } from 'sonner';

/** At the top, since the bottom of a phone holds the navigation and a page's main buttons. */
export function Toaster() {
  return (
    <Sonner
      position="top-center"
      icons={{ success: <CircleCheck className="text-ok-ink" />, error: <CircleAlert className="text-warn-ink" /> }}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            'wrap-anywhere flex w-full items-center gap-2.5 rounded-xl border bg-raised px-4 py-3 font-sans text-base text-ink shadow-pop',
          content: 'min-w-0 flex-1',
          title: 'font-medium',
          description: 'text-muted text-sm',
          actionButton: 'link shrink-0',
        },
      }}
    />
  );
}
