'use client';

import clsx from 'clsx';
import { Menu } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Link } from '@/components/ui/link';
import type { Section } from './sections';

const isCurrent = (path: string, { href }: Section) => path === href || path.startsWith(`${href}/`);

function Count({ section, className }: { section: Section; className: string }) {
  if (!section.count) return null;
  return (
    <span
      className={clsx(
        'h-4.5 min-w-4.5 rounded-full px-1.25 text-center font-semibold text-xs tabular-nums leading-4.5',
        section.href === '/approvals' ? 'bg-accent text-white' : 'bg-warn-soft text-warn-ink ring-1 ring-warn-ink/20',
        className,
      )}
    >
      {section.count}
      <span className="sr-only"> {section.counts}</span>
    </span>
  );
}

export function SectionList({ sections, onNavigate }: { sections: Section[]; onNavigate?(): void }) {
  const path = usePathname();
  return sections.map((section) => (
    <Link
      key={section.href}
      href={section.href}
      onClick={onNavigate}
      aria-current={isCurrent(path, section) ? 'page' : undefined}
      className="flex h-11 items-center gap-2.5 rounded-lg px-2.5 font-medium text-muted hover:bg-sunken hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent-ink lg:h-8.5"
    >
      {section.icon}
      {section.label}
      <Count section={section} className="ml-auto" />
    </Link>
  ));
}

const barItem =
  'relative flex h-14 flex-1 flex-col items-center justify-center gap-1 font-medium text-xs -outline-offset-2 [&>svg]:size-5';

/** The first sections sit under the thumb; "More" holds the rest and `children`. */
export function PhoneNavigation({ sections, children }: { sections: Section[]; children: ReactNode }) {
  const path = usePathname();
  const [open, setOpen] = useState(false);
  const rest = sections.slice(4);
  return (
    <nav aria-label="Main" className="fixed inset-x-0 bottom-0 z-20 flex border-t bg-surface lg:hidden">
      {sections.slice(0, 4).map((section) => (
        <Link
          key={section.href}
          href={section.href}
          aria-current={isCurrent(path, section) ? 'page' : undefined}
          className={clsx(barItem, 'text-muted aria-[current]:text-accent-ink')}
        >
          {section.icon}
          {section.label}
          <Count section={section} className="absolute top-1 left-1/2 ml-1.5" />
        </Link>
      ))}
      <Dialog
        title="More"
        open={open}
        onOpenChange={setOpen}
        trigger={
          <button
            type="button"
            className={clsx(
              barItem,
              rest.some((section) => isCurrent(path, section)) ? 'text-accent-ink' : 'text-muted',
            )}
          >
            <Menu />
            More
          </button>
        }
      >
        <div className="-mx-2.5">
          <SectionList sections={rest} onNavigate={() => setOpen(false)} />
        </div>
        <div className="-mx-2 border-t pt-3">{children}</div>
      </Dialog>
    </nav>
  );
}
