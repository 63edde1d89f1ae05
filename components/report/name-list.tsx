'use client';

import { useState } from 'react';
import { formatNumber } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/untrusted';

const shownAtFirst = 16;

export function NameList({ names }: { names: string[] }) {
  const [all, setAll] = useState(false);
  const distinct = [...new Set(names)];
  return (
    <ul className="flex flex-wrap items-center gap-1.5">
      {distinct.slice(0, all ? undefined : shownAtFirst).map((name) => (
        <li key={name} className="rounded-md bg-sunken px-2 py-0.5 text-sm">
          <Untrusted mono text={name || '(no name)'} />
        </li>
      ))}
      {!all && distinct.length > shownAtFirst && (
        <li>
          <button type="button" className="link px-1 text-sm" onClick={() => setAll(true)}>
            Show all {formatNumber(distinct.length)}
          </button>
        </li>
      )}
    </ul>
  );
}
