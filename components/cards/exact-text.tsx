import { memo } from 'react';
import { showHidden } from '@/lib/policy/text';
import { type Grammar, highlight } from './highlight';

const colours = {
  keyword: 'font-semibold text-accent-ink',
  operator: 'font-semibold text-accent-ink',
  string: 'text-ok-ink',
  plain: undefined,
};

// Past this, an element for each token or mark would stall the page.
const richChars = 20_000;

function marked(text: string) {
  const shown = showHidden(text);
  if (shown === text || shown.length > richChars) return shown;
  return shown.split(/((?:‹U\+[\dA-F]+›)+)/).map((part, index) =>
    index % 2 ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a text have only their position
      <mark key={index} className="rounded-xs bg-warn-soft text-warn-ink ring-1 ring-warn-ink/30">
        {part}
      </mark>
    ) : (
      part
    ),
  );
}

/** An agent's text with its hidden characters spelled out and marked, and coloured when it is code. */
export const ExactText = memo(function ExactText({ text, grammar }: { text: string; grammar?: Grammar }) {
  return (
    <bdi dir="ltr" className="wrap-anywhere whitespace-pre-wrap">
      {grammar && text.length <= richChars
        ? highlight(text, grammar).map((run) => (
            <span key={run.start} className={colours[run.role]}>
              {marked(run.text)}
            </span>
          ))
        : marked(text)}
    </bdi>
  );
});
