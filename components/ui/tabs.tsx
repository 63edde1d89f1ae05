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

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }) {
  const path = `${usePathname()}/`;
  const [byPath] = tabs.filter(({ href }) => path.startsWith(`${href}/`)).sort((a, b) => b.href.length - a.href.length);
  return (
    <nav
      aria-label={label}
      className="relative flex shrink-0 gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] [scrollbar-width:none] max-sm:-mx-4 max-sm:px-4"
    >
      {tabs.map((tab) => {
        const current = tab.current ?? tab === byPath;
        return (
          <Link
            key={tab.href}
            href={tab.href}
            ref={current ? reveal : undefined}
            aria-current={current ? 'page' : undefined}
            className={clsx(
              'flex h-10 shrink-0 items-center gap-1.5 border-b-2 font-medium -outline-offset-2',
              current ? 'border-accent text-ink' : 'border-transparent text-muted hover:text-ink',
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
