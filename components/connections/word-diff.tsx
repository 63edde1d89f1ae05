import { diffWordsWithSpace } from 'diff';
import { showHidden } from '@/lib/policy/text';

// A diff costs the square of the number of edits. Past this many, the texts have too little in common to be worth one.
const maxEditLength = 600;

export function WordDiff({ before, after }: { before: string; after: string }) {
  const [was, is] = [showHidden(before), showHidden(after)];
  const parts = diffWordsWithSpace(was, is, { maxEditLength }) ?? [
    { value: was, removed: true, added: false },
    { value: is, removed: false, added: true },
  ];
  return (
    <bdi dir="ltr" className="wrap-anywhere block whitespace-pre-wrap">
      {parts.map(({ value, added, removed }, position) => {
        const key = `${position}`;
        if (added)
          return (
            <ins
              key={key}
              className="bg-accent-soft text-accent-ink underline decoration-accent-ink/50 underline-offset-3"
            >
              {value}
            </ins>
          );
        if (removed)
          return (
            <del key={key} className="bg-sunken text-muted">
              {value}
            </del>
          );
        return value;
      })}
    </bdi>
  );
}
