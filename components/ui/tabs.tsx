'use client';

import clsx from 'clsx';
import { usePathname } from 'next/navigation';
import { Badge } from './badge';
import { Link } from './link';

export interface Tab {
  href: string;
  label: string;
  count?: number;
  /** For tabs that differ by query. Otherwise the longest `href` that the path starts with is the current one. */
  current?: boolean;
}

function reveal(tab: HTMLAnchorElement | null) {
  tab?.parentElement?.scrollTo({ left: tab.offsetLeft - 96 });
}

const looks = {
  line: {
    bar: 'gap-5 shadow-[inset_0_-1px_var(--color-line)] max-sm:-mx-4 max-sm:px-4',
    tab: 'h-10 border-transparent border-b-2 aria-[current]:border-accent',
  },
  pills: { bar: 'max-w-full gap-1', tab: 'h-9 rounded-lg px-3 text-sm aria-[current]:bg-line/70 sm:h-7.5' },
};

/** `pills` is for a second level, beneath other tabs. */
export function Tabs({ label, tabs, pills }: { label: string; tabs: readonly Tab[]; pills?: boolean }) {
  const look = pills ? looks.pills : looks.line;
  const path = `${usePathname()}/`;
  const [byPath] = tabs.filter(({ href }) => path.startsWith(`${href}/`)).sort((a, b) => b.href.length - a.href.length);
  return (
    <nav aria-label={label} className={clsx('relative flex shrink-0 overflow-x-auto [scrollbar-width:none]', look.bar)}>
      {tabs.map((tab) => {
        const current = tab.current ?? tab === byPath;
        return (
          <Link
            key={tab.href}
            href={tab.href}
            ref={current ? reveal : undefined}
            aria-current={current ? 'page' : undefined}
            className={clsx(
              'flex shrink-0 items-center gap-1.5 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:text-ink',
              look.tab,
            )}
          >
            {tab.label}
            {!!tab.count && <Badge tone="accent">{tab.count}</Badge>}
          </Link>
        );
      })}
    </nav>
  );
}
