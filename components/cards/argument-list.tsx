'use client';

import clsx from 'clsx';
import { useState } from 'react';
import { plural } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/untrusted';
import type { ArgumentRow } from './argument-rows';
import { ExactText } from './exact-text';
import { LongText, ShowMore } from './long-text';

const firstRows = 12;
const moreRows = 200;
const mostChips = 30;
const labelChars = 120;

const isChip = (item: unknown): item is string => typeof item === 'string' && item !== '' && item.length <= 200;
const isCode = (kind: ArgumentRow['kind']) =>
  kind === 'sql' || kind === 'shell' || kind === 'graphql' || kind === 'code';

function Value({ row: { kind, value } }: { row: ArgumentRow }) {
  const items = [value].flat();
  const listed = kind === 'recipients' || Array.isArray(value);
  if (listed && items.length > 0 && items.length <= mostChips && items.every(isChip)) {
    return (
      <ul className="flex flex-wrap gap-1">
        {items.map((item, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a list may hold the same item twice
          <li key={index} className="min-w-0 rounded-md border bg-surface px-1.5 font-mono text-sm">
            <ExactText text={item} />
          </li>
        ))}
      </ul>
    );
  }
  const isText = typeof value === 'string' && value.trim() !== '';
  return (
    <div
      className={clsx({
        'font-mono text-sm': kind !== 'subject' && kind !== 'body',
        'font-medium': kind === 'subject',
      })}
    >
      <LongText text={isText ? value : JSON.stringify(value)} grammar={isText ? undefined : 'json'} />
    </div>
  );
}

const shorten = (label: string) => (label.length > labelChars ? `${label.slice(0, labelChars)}…` : label);

export function ArgumentList({ rows }: { rows: ArgumentRow[] }) {
  const [count, setCount] = useState(firstRows);
  const shown = rows.slice(0, count).map((row, position) => ({ row, position, label: shorten(row.label) }));
  const values = shown.filter(({ row }) => !isCode(row.kind));
  if (rows.length === 0) return <p className="text-muted">This call has no arguments.</p>;
  return (
    <div className="flex flex-col gap-2">
      {shown.map(
        ({ row: { kind, value }, position, label }) =>
          isCode(kind) && (
            <div key={position}>
              <Untrusted mono text={label} className="mb-1 block text-muted" />
              <LongText text={String(value)} grammar={kind} label={label} />
            </div>
          ),
      )}
      {values.length > 0 && (
        <dl className="divide-y rounded-lg border bg-canvas">
          {values.map(({ row, position, label }) => (
            <div
              key={position}
              className={clsx(
                'grid items-baseline gap-x-3 gap-y-0.5 px-3 py-2 sm:grid-cols-[9rem_1fr]',
                label.length <= 7 && row.kind !== 'body' && 'grid-cols-[3.75rem_1fr]',
              )}
            >
              <dt className="min-w-0 text-muted">
                <Untrusted mono text={label} />
              </dt>
              <dd className="min-w-0">
                <Value row={row} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {rows.length > count && (
        <ShowMore onClick={() => setCount(count + moreRows)}>
          {`Show more: ${plural(rows.length - count, 'value is', 'values are')} not shown`}
        </ShowMore>
      )}
    </div>
  );
}
