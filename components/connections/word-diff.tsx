import { diffWordsWithSpace } from 'diff';
import { showHidden } from '@/lib/policy/text';

// A diff costs the square of the number of edits. Past this many, the texts have too little in common to be worth one.
const maxEditLength = 600;

export const diffLooks = {
  added: 'border-accent border-b-2 bg-accent-soft box-decoration-clone py-px text-ink no-underline',
  removed: 'mr-0.5 bg-sunken py-px text-muted',
};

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
            <ins key={key} className={diffLooks.added}>
              {value}
            </ins>
          );
        if (removed)
          return (
            <del key={key} className={diffLooks.removed}>
              {value}
            </del>
          );
        return value;
      })}
    </bdi>
  );
}
