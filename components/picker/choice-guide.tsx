import { CircleHelp } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Fact, Facts } from '@/components/ui/facts';
import { formatNumber, plural } from '@/components/ui/format';
import { type Choice, choiceLabels, choices } from './picks';

const meanings: Record<Choice, string> = {
  off: 'Agents cannot see the tool or call it.',
  read: 'You vouch that it only reads. Read-only agents get it too, and a call whose arguments show a write is refused. It cannot be chosen when the server says that the tool writes.',
  write:
    'It may change things. A call that deletes, reaches people, changes access or cannot be understood still waits for you.',
};

/** How many tools are on, and what the three choices mean. */
export function ChoiceGuide({ on, offered }: { on: number; offered: number }) {
  return (
    <div className="flex items-center justify-between gap-4">
      <p className="font-semibold text-lg">
        {formatNumber(on)} of {plural(offered, 'tool')} on
      </p>
      <Dialog
        wide
        title="How to pick"
        description="Turn on only what your agents need: each tool is something they can do, and text they must read."
        trigger={
          <Button size="sm" variant="ghost" icon={<CircleHelp />}>
            How to pick
          </Button>
        }
      >
        <Facts>
          {choices.map((choice) => (
            <Fact key={choice} label={choiceLabels[choice]}>
              {meanings[choice]}
            </Fact>
          ))}
          <Fact label="Many at once">
            Search or filter, select all, then choose. “Server says” is the server’s own word, which Gatehouse cannot
            check.
          </Fact>
        </Facts>
        <DialogActions cancel="Back to the picker" />
      </Dialog>
    </div>
  );
}
