import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface DisclosureProps {
  summary: ReactNode;
  open?: boolean;
  onToggle?(): void;
  children: ReactNode;
}

export function Disclosure({ summary, open, onToggle, children }: DisclosureProps) {
  return (
    <details open={open} onToggle={onToggle} className="min-w-0 [&[open]>summary>svg]:rotate-90">
      <summary className="-ml-0.5 flex min-h-7 w-fit list-none items-center gap-1 rounded-sm font-medium text-muted text-sm hover:text-ink [&::-webkit-details-marker]:hidden">
        <ChevronRight className="transition-transform" />
        {summary}
      </summary>
      <div className="mt-2">{children}</div>
    </details>
  );
}
