'use client';

import { useState } from 'react';
import { CodeBlock } from '@/components/ui/code-block';
import { plural } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/untrusted';
import type { Finding } from '@/lib/policy/results/finding';
import { segmentsOf } from './segments';

const context = 300;
const step = 100_000;

const Text = ({ text }: { text: string }) => <Untrusted text={text.replaceAll('\r\n', '\n')} />;

/** A long stretch shows its two ends, so that the matches are in sight and megabytes do not stall the page. */
function Stretch({ text }: { text: string }) {
  const [shown, setShown] = useState(context);
  const hidden = text.length - shown - context;
  if (hidden < context) return <Text text={text} />;
  return (
    <>
      <Text text={text.slice(0, shown)} />
      <button type="button" className="link my-2 block font-sans" onClick={() => setShown(shown + step)}>
        Show more ({plural(hidden, 'character')} hidden)
      </button>
      <Text text={text.slice(-context)} />
    </>
  );
}

export function MarkedText({ text, findings, label }: { text: string; findings: Finding[]; label: string }) {
  return (
    <CodeBlock text={text} label={label} tall>
      {segmentsOf(text.length, findings).map(({ start, end, marked }) =>
        marked ? (
          <mark
            key={start}
            className="rounded-xs bg-warn-soft box-decoration-clone font-semibold text-warn-ink underline underline-offset-3"
          >
            <Stretch text={text.slice(start, end)} />
          </mark>
        ) : (
          <Stretch key={start} text={text.slice(start, end)} />
        ),
      )}
    </CodeBlock>
  );
}
