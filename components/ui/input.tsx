'use client';

import clsx from 'clsx';
import { ChevronDown, Search } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useFieldControl } from './field';

// 16 px on a phone: below that, Safari zooms the page when the control takes focus.
const box = clsx(
  'w-full min-w-0 rounded-lg border border-line-strong bg-surface text-ink text-lg shadow-xs placeholder:text-faint',
  'focus-visible:-outline-offset-1 disabled:bg-sunken disabled:text-muted aria-invalid:border-warn-ink',
);
const oneLine = 'h-10 sm:h-9';

const face = (mono?: boolean) => (mono ? 'font-mono sm:text-sm' : 'sm:text-base');
const verbatim = { spellCheck: false, autoCapitalize: 'off', autoCorrect: 'off', autoComplete: 'off' } as const;

/** `mono` is for names, commands and code: it also stops the browser from correcting them. */
export function Input({ mono, className, ...props }: ComponentProps<'input'> & { mono?: boolean }) {
  return (
    <input
      {...useFieldControl()}
      {...(mono && verbatim)}
      className={clsx(box, oneLine, face(mono), 'px-3', className)}
      {...props}
    />
  );
}

export function Textarea({ mono, className, ...props }: ComponentProps<'textarea'> & { mono?: boolean }) {
  return (
    <textarea
      rows={3}
      {...useFieldControl()}
      {...(mono && verbatim)}
      className={clsx(box, face(mono), 'px-3 py-2', className)}
      {...props}
    />
  );
}

/** The browser's own select, which is the best one on a phone. */
export function Select({ className, ...props }: ComponentProps<'select'>) {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <select
        {...useFieldControl()}
        className={clsx(box, oneLine, face(), 'appearance-none truncate pr-8 pl-3')}
        {...props}
      />
      <ChevronDown className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 text-faint" />
    </span>
  );
}

export function SearchInput({ label, className, ...props }: ComponentProps<'input'> & { label: string }) {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <Search className="pointer-events-none absolute top-1/2 left-3 -translate-y-1/2 text-faint" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        {...verbatim}
        className={clsx(box, oneLine, face(), 'pr-3 pl-9')}
        {...props}
      />
    </span>
  );
}
