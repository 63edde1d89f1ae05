'use client';

import { SearchInput } from '@/components/ui/input';
import { useUrlFilters } from '@/components/ui/use-url-filters';

export function ReportSearch() {
  const { filters, setFilters } = useUrlFilters(['q']);
  return (
    <SearchInput
      label="Find a missing tool"
      className="min-w-0 max-sm:flex-1 sm:w-64"
      value={filters.q}
      onChange={({ target }) => setFilters({ q: target.value }, { debounce: true })}
    />
  );
}
