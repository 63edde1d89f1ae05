import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { formatNumber } from '@/components/ui/format';
import { type Choice, choiceLabels, choices } from './picks';
import type { Selection } from './use-selection';

const Key = ({ children }: { children: string }) => (
  <kbd className="rounded-sm border bg-canvas px-1 font-sans">{children}</kbd>
);

export function SelectionBar({ selection, onChoose }: { selection: Selection; onChoose(choice: Choice): void }) {
  const count = selection.tools.length;
  return (
    <div className="sticky top-0 z-10 flex min-h-12 flex-wrap items-center justify-between gap-x-4 gap-y-2 border-b bg-surface px-4 py-2 text-sm sm:px-5">
      <Checkbox
        checked={count > 0 && (count === selection.selectableCount || 'indeterminate')}
        onCheckedChange={count > 0 ? selection.clear : selection.selectAll}
        label={count > 0 ? `${formatNumber(count)} selected` : `Select all ${formatNumber(selection.selectableCount)}`}
      />
      {count > 0 ? (
        <fieldset aria-label="Set the selected tools" className="flex gap-1.5 max-sm:w-full max-sm:*:grow">
          {choices.map((choice) => (
            <Button key={choice} size="sm" onClick={() => onChoose(choice)}>
              {choiceLabels[choice]}
            </Button>
          ))}
        </fieldset>
      ) : (
        <p className="flex gap-4 text-faint text-xs max-md:hidden">
          <span>
            <Key>↑</Key> <Key>↓</Key> move
          </span>
          <span>
            <Key>Shift</Key> selects a range
          </span>
          <span>
            <Key>1</Key> <Key>2</Key> <Key>3</Key> choose
          </span>
        </p>
      )}
    </div>
  );
}
