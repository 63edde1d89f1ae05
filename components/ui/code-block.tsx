import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';
import { Untrusted } from './untrusted';

interface CodeBlockProps {
  /** What is copied and, without `children`, shown with its hidden characters made visible. */
  text: string;
  /** Names the block and its copy button, as in "Copy arguments". */
  label: string;
  /** Lifts the cap on its height. */
  tall?: boolean;
  className?: string;
  /** A highlighted rendering of `text`. */
  children?: ReactNode;
}

export function CodeBlock({ text, label, tall, className, children }: CodeBlockProps) {
  return (
    <figure aria-label={label} className={clsx('relative min-w-0 rounded-lg border bg-canvas text-ink', className)}>
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
        tabIndex={0}
        className={clsx(
          'wrap-anywhere overflow-y-auto whitespace-pre-wrap rounded-lg py-2.5 pr-11 pl-3.5 text-left text-xs leading-5 sm:text-sm',
          !tall && 'max-h-80',
        )}
      >
        <code>{children ?? <Untrusted text={text} />}</code>
      </pre>
      <CopyButton text={text} label={`Copy ${label}`} className="absolute top-0.5 right-0.5 sm:top-1 sm:right-1" />
    </figure>
  );
}

/** A name or a short value within a sentence. */
export function Code({ children }: { children: string }) {
  return (
    <code className="wrap-anywhere rounded-sm bg-ink/6 box-decoration-clone px-1 py-px text-[0.92em] text-ink">
      <Untrusted text={children} />
    </code>
  );
}
