'use client';

import clsx from 'clsx';
import { Timer } from 'lucide-react';
import { useNow } from '@/components/ui/use-now';

const soonSeconds = 120;

export function TimeLeft({ until }: { until: string }) {
  const now = useNow(1000);
  const seconds = now === undefined ? Infinity : Math.max(0, Math.floor((Date.parse(until) - now) / 1000));
  const soon = seconds < soonSeconds;
  const left = soon ? `${seconds} s left` : `${Math.round(seconds / 60)} min left`;
  return (
    <time
      dateTime={until}
      className={clsx(
        'inline-flex items-center gap-1 whitespace-nowrap text-sm tabular-nums',
        soon ? 'font-medium text-warn-ink' : 'text-muted',
      )}
    >
      <Timer />
      {now !== undefined && (seconds > 0 ? left : 'Time is up')}
    </time>
  );
}
