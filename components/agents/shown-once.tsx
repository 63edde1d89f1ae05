import type { ReactNode } from 'react';
import { CodeBlock } from '@/components/ui/code-block';

/** A key or a link of which Gatehouse keeps only a hash. */
export function ShownOnce({ label, text, children }: { label: string; text: string; children?: ReactNode }) {
  return (
    <div className="flex flex-col gap-1.5">
      <CodeBlock label={label} text={text} />
      <p role="status" className="text-muted text-sm">
        <strong className="font-medium text-ink">Copy it now: it is shown only once.</strong> {children}
      </p>
    </div>
  );
}
