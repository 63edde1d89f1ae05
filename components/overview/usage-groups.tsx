import clsx from 'clsx';
import type { OutputOf } from '@/lib/operations/perform';
import type { CallStatus } from '@/lib/policy/outcome';

export type Usage = OutputOf<'getOverview'>;

interface Group {
  label: string;
  statuses: CallStatus[];
  fill: string;
}

/** Nine outcomes are too many for one bar. Each group has a pattern as well as a colour. */
export const groups: Group[] = [
  { label: 'Ran', statuses: ['ran', 'running', 'duplicate'], fill: 'bg-accent' },
  {
    label: 'Held for a person',
    statuses: ['pending'],
    fill: 'bg-accent-soft shadow-[inset_0_0_0_1px_var(--color-accent-ink)]',
  },
  {
    label: 'Stopped',
    statuses: ['refused', 'declined', 'withheld'],
    fill: 'bg-[repeating-linear-gradient(135deg,var(--color-faint)_0_1.5px,var(--color-line)_1.5px_4px)]',
  },
  {
    label: 'Went wrong',
    statuses: ['failed', 'unknown'],
    fill: 'bg-warn-ink bg-[radial-gradient(var(--color-warn-soft)_1px,transparent_1.2px)] bg-size-[5px_5px]',
  },
];

export const countOf = ({ statuses }: Group, counts: Usage['byStatus']) =>
  statuses.reduce((sum, status) => sum + counts[status], 0);

export function Swatch({ fill }: { fill: string }) {
  return <span className={clsx('size-2.5 shrink-0 rounded-xs', fill)} />;
}
