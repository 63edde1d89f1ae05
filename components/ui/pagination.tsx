'use client';

import { ChevronRight, ChevronsLeft } from 'lucide-react';
import { usePathname, useSearchParams } from 'next/navigation';
import { ButtonLink } from './button';

/** Pages a list, newest first unless it is `undated`, by the `cursor` in the URL. Renders nothing when one page holds it all. */
export function Pagination({ nextCursor, undated }: { nextCursor: string | null; undated?: boolean }) {
  const path = usePathname();
  const params = useSearchParams();
  if (!nextCursor && !params.has('cursor')) return null;

  function pageAt(cursor?: string) {
    const query = new URLSearchParams(params);
    if (cursor) query.set('cursor', cursor);
    else query.delete('cursor');
    return `${path}?${query}`;
  }

  return (
    <nav aria-label="Pages" className="flex justify-end gap-2">
      {params.has('cursor') && (
        <ButtonLink size="sm" href={pageAt()} icon={<ChevronsLeft />}>
          {undated ? 'First page' : 'Newest'}
        </ButtonLink>
      )}
      {nextCursor && (
        <ButtonLink size="sm" href={pageAt(nextCursor)}>
          {undated ? 'Next page' : 'Older'}
          <ChevronRight />
        </ButtonLink>
      )}
    </nav>
  );
}
