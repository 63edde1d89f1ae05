'use client';

import { Segmented } from '@/components/ui/segmented';
import { useUrlFilters } from '@/components/ui/use-url-filters';
import type { Usage } from './usage-groups';

const options = [
  { value: '24h', label: '24 hours' },
  { value: '7d', label: '7 days' },
  { value: '30d', label: '30 days' },
] as const;

export function UsageRange({ range }: Pick<Usage, 'range'>) {
  const { filters, setFilters } = useUrlFilters(['range', 'offset']);
  return (
    <Segmented
      label="Range"
      options={options}
      value={options.find(({ value }) => value === filters.range)?.value ?? range}
      // The offset lets the server begin each day at the reader's midnight.
      onChange={(next) => setFilters({ range: next, offset: String(-new Date().getTimezoneOffset() || '') })}
    />
  );
}
