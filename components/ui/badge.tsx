import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Tone, tones } from './tone';

interface LabelProps {
  tone?: Tone;
  icon?: ReactNode;
  title?: string;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon, title, className, children }: LabelProps) {
  return (
    <span
      title={title}
      className={clsx(
        'inline-flex h-5.5 shrink-0 items-center gap-1 whitespace-nowrap rounded-md px-1.5 font-medium font-sans text-xs tabular-nums [&>svg]:size-3.5',
        tones[tone].soft,
        tones[tone].ink,
        className,
      )}
    >
      {icon}
      {children}
    </span>
  );
}

/** A state, as an icon and words, so that colour never tells it alone. */
export function Status({ tone = 'neutral', icon, title, className, children }: LabelProps) {
  return (
    <span
      title={title}
      className={clsx(
        'inline-flex items-center gap-1.5 align-middle whitespace-nowrap font-medium text-sm',
        tones[tone].ink,
        className,
      )}
    >
      {icon ?? tones[tone].icon}
      {children}
    </span>
  );
}
