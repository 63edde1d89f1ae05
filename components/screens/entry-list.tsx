import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';

interface EntryListProps<Entry> {
  label: string;
  /** From the global settings, while a connection's are shown. */
  inherited: Entry[];
  own: Entry[];
  nameOf(entry: Entry): string;
  children(entry: Entry): ReactNode;
  onChange(own: Entry[]): void;
}

export function EntryList<Entry>({ label, inherited, own, nameOf, children, onChange }: EntryListProps<Entry>) {
  const entries = [...inherited, ...own];
  if (entries.length === 0) return null;
  return (
    <ul aria-label={label} className="divide-y rounded-lg border">
      {entries.map((entry, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: entries hold no state, and two may be alike
        <li key={index} className="flex min-h-10 items-center gap-3 pr-1 pl-3">
          <div className="min-w-0 flex-1 py-1.5">{children(entry)}</div>
          {index < inherited.length ? (
            <span className="shrink-0 pr-2 text-muted text-xs">All connections</span>
          ) : (
            <Button
              variant="ghost"
              size="icon"
              icon={<X />}
              aria-label={`Remove ${nameOf(entry)}`}
              onClick={() => onChange(own.toSpliced(index - inherited.length, 1))}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
