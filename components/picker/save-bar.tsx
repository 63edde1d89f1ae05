import { ArrowRight } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { formatNames, formatNumber, plural } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/untrusted';
import { choiceLabels, type Summary } from './picks';

interface SaveBarProps {
  summary: Summary;
  /** What agents would get after the save. */
  after: { tools: number; tokens: number };
  maxTools: number;
  pending: boolean;
  error: string | undefined;
  onSave(): void;
  onDiscard(): void;
  onDropStale(): void;
}

function headline(changes: Summary['changes']): string {
  const parts = [
    { to: 'write', words: 'to read and write' },
    { to: 'read', words: 'to read only' },
    { to: 'off', words: 'to off' },
  ].flatMap(({ to, words }) => {
    const count = changes.filter((change) => change.to === to).length;
    return count ? [`${plural(count, 'tool')} ${words}`] : [];
  });
  return parts.join(', ') || 'Nothing to save yet';
}

export function SaveBar({
  summary: { changes, stale },
  after,
  maxTools,
  pending,
  error,
  onSave,
  onDiscard,
  onDropStale,
}: SaveBarProps) {
  return (
    <section
      aria-label="Unsaved picks"
      className="sticky bottom-16 z-10 flex animate-enter flex-col gap-3 rounded-xl border border-line-strong bg-raised p-3 shadow-pop sm:pl-5 lg:bottom-5"
    >
      <ErrorNote>{error}</ErrorNote>
      {stale.length > 0 && (
        <ErrorNote>
          The server changed or withdrew <Untrusted text={formatNames(stale)} /> while you were picking. Choose again,
          or{' '}
          <button type="button" className="link" onClick={onDropStale}>
            drop {plural(stale.length, 'pick')}
          </button>
          .
        </ErrorNote>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div aria-live="polite" className="min-w-0 grow-100 basis-60">
          <p className="font-medium">{headline(changes)}</p>
          <p className="text-muted text-sm">
            After saving: {plural(after.tools, 'tool')}, about {formatNumber(after.tokens)} tokens.
            {after.tools > maxTools && (
              <span className="text-warn-ink">
                {' '}
                Only the first {formatNumber(maxTools)} are admitted until you raise the limit in Settings.
              </span>
            )}
          </p>
        </div>
        <div className="flex grow gap-2 *:grow">
          <Button variant="ghost" onClick={onDiscard}>
            Discard
          </Button>
          <Dialog title="What will change" trigger={<Button disabled={changes.length === 0}>Review</Button>}>
            <ul className="divide-y">
              {changes.map(({ tool, from, to }) => (
                <li key={tool.remoteName} className="flex flex-wrap items-center justify-between gap-x-4 py-2">
                  <Untrusted mono text={tool.remoteName} />
                  <span className="flex items-center gap-1.5 text-muted text-sm">
                    {from === to ? 'Not reviewed' : choiceLabels[from]}
                    <ArrowRight aria-label="to" className="size-3.5" />
                    <span className="font-medium text-ink">{choiceLabels[to]}</span>
                  </span>
                </li>
              ))}
            </ul>
            <DialogActions cancel="Back to the picker" />
          </Dialog>
          <Button variant="primary" pending={pending} disabled={stale.length > 0} onClick={onSave}>
            Save picks
          </Button>
        </div>
      </div>
    </section>
  );
}
