'use client';

import clsx from 'clsx';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';

export interface Segment<Value> {
  value: Value;
  label: ReactNode;
  disabled?: boolean;
  title?: string;
  /** Drawn in the accent colour when chosen, so that it stands out in a long list. */
  accent?: boolean;
}

interface SegmentedProps<Value> {
  label: string;
  value: Value | undefined;
  onChange(value: Value): void;
  options: readonly Segment<Value>[];
  disabled?: boolean;
  className?: string;
}

/** One choice among a few, as a radio group. */
export function Segmented<Value extends string>({
  label,
  value,
  onChange,
  options,
  disabled,
  className,
}: SegmentedProps<Value>) {
  return (
    <RadioGroup.Root
      aria-label={label}
      orientation="horizontal"
      value={value ?? null}
      onValueChange={(next) => onChange(next as Value)}
      disabled={disabled}
      className={clsx('inline-flex max-w-full shrink-0 rounded-lg bg-sunken p-0.5', className)}
    >
      {options.map((option) => (
        <RadioGroup.Item
          key={option.value}
          value={option.value}
          disabled={option.disabled}
          title={option.title}
          className={clsx(
            'inline-flex h-8.5 flex-auto items-center justify-center gap-1.5 whitespace-nowrap rounded-md px-3 font-medium text-sm sm:h-7.5',
            option.value !== value && 'text-muted enabled:hover:text-ink disabled:opacity-45',
            option.value === value &&
              (option.accent
                ? 'bg-accent text-white shadow-xs'
                : 'bg-chosen text-ink shadow-xs ring-1 ring-line-strong'),
          )}
        >
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
