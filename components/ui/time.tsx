'use client';

import { formatRelative } from './format';
import { useNow } from './use-now';

interface TimeProps {
  at: string | number;
  className?: string;
}

const local = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

// The server knows neither the reader's clock nor their zone, so it only reserves the room.
const placeholder = <span className="invisible">a moment ago</span>;

export function RelativeTime({ at, className = 'whitespace-nowrap' }: TimeProps) {
  const now = useNow(10_000);
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} title={now ? local.format(date) : undefined} className={className}>
      {now ? formatRelative(date.getTime(), now) : placeholder}
    </time>
  );
}

/** Date and time in the reader's own zone. */
export function LocalTime({ at, className = 'whitespace-nowrap tabular-nums' }: TimeProps) {
  const now = useNow(3_600_000);
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} className={className}>
      {now ? local.format(date) : placeholder}
    </time>
  );
}
