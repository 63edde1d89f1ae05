'use client';

import { ChevronsDown } from 'lucide-react';
import { useState } from 'react';
import { CodeBlock } from '@/components/ui/code-block';
import { formatNumber } from '@/components/ui/format';
import { ExactText } from './exact-text';
import type { Grammar } from './highlight';
import { textStart } from './text-start';

const moreChars = 100_000;

export function ShowMore({ onClick, children }: { onClick(): void; children: string }) {
  return (
    <button
      type="button"
      onClick={onClick}
      className="link flex min-h-8 items-center gap-1 text-left font-sans text-sm"
    >
      <ChevronsDown />
      {children}
    </button>
  );
}

/** With `label` it is a block that can be copied. What is left out is always announced: a scroll bar is easy to miss. */
export function LongText({ text, grammar, label }: { text: string; grammar?: Grammar; label?: string }) {
  const [more, setMore] = useState(0);
  const start = more ? text.slice(0, more) : textStart(text);
  const shown = start.length < text.length ? start.replace(/\p{Cs}$/u, '') : start;
  const left = text.length - shown.length;
  const exact = <ExactText text={shown} grammar={grammar} />;
  return (
    <>
      {label ? (
        <CodeBlock label={label} text={text} tall>
          {exact}
        </CodeBlock>
      ) : (
        exact
      )}
      {left > 0 && (
        <ShowMore onClick={() => setMore(more + moreChars)}>
          {`Show more: ${formatNumber(left)} of ${formatNumber(text.length)} characters are not shown`}
        </ShowMore>
      )}
    </>
  );
}
