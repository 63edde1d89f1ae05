'use client';

import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { type Packed, unpack } from '@/components/console/packed';
import { useOperation } from '@/components/console/use-operation';
import { Acknowledgement, Findings } from '@/components/picker/findings';
import { BehaviourBadge } from '@/components/picker/tool-traits';
import { Button } from '@/components/ui/button';
import { Callout, ErrorNote } from '@/components/ui/callout';
import { Panel } from '@/components/ui/panel';
import { toast } from '@/components/ui/toast';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';
import { DefinitionDiff } from './definition-diff';

type Change = OutputOf<'listChangedTools'>['items'][number];

const outcomes = {
  accept: 'is admitted as it is now',
  reject: 'is turned off',
  'keep-wording': 'is admitted with your pinned wording',
};

export function ChangedTool({
  connectionId,
  change: packed,
  editable,
}: {
  connectionId: string;
  change: Packed<Change>;
  editable: boolean;
}) {
  const latest = unpack(packed);
  // A live refresh must not swap the diff between the reading and the click.
  const [change, setChange] = useState(latest);
  const [acknowledged, setAcknowledged] = useState(false);
  const [pressed, setPressed] = useState<keyof typeof outcomes>();
  const { run, pending, error } = useOperation('reviewChangedTool');
  const { remoteName, pinned, live, interim, fingerprint, findings, pinnedPreview, livePreview } = change;
  const outdated = latest.fingerprint !== fingerprint;

  function showLatest() {
    setChange(latest);
    setAcknowledged(false);
  }

  const decide = (decision: keyof typeof outcomes, blocked = false) => ({
    pending: pending && pressed === decision,
    disabled: blocked || (pending && pressed !== decision),
    async onClick() {
      setPressed(decision);
      const answer = await run({ id: connectionId, remoteName, decision, fingerprint, acknowledged });
      if (answer.ok) toast.success(`${remoteName} ${outcomes[decision]}`);
    },
  });

  return (
    <Panel
      title={<Untrusted mono text={remoteName} />}
      description={change.changedBack && 'It changed and then changed back. This is what it was in between.'}
      actions={
        pinnedPreview.behaviour !== livePreview.behaviour && (
          <>
            <BehaviourBadge behaviour={pinnedPreview.behaviour} />
            <ArrowRight aria-label="becomes" className="text-faint" />
            <BehaviourBadge behaviour={livePreview.behaviour} title={livePreview.explanation} />
          </>
        )
      }
      footer={
        editable && (
          <div className="flex gap-2 max-sm:w-full max-sm:flex-col">
            <Button {...decide('reject')}>Reject and turn off</Button>
            {change.canKeepWording && !change.changedBack && (
              <Button {...decide('keep-wording')}>Keep my pinned wording</Button>
            )}
            <Button variant="primary" {...decide('accept', outdated || (findings.length > 0 && !acknowledged))}>
              {change.changedBack ? 'Admit it again' : 'Accept the change'}
            </Button>
          </div>
        )
      }
    >
      <div className="flex flex-col gap-4">
        <DefinitionDiff pinned={pinned} live={interim ?? live} />
        <Findings findings={findings} />
        {editable && findings.length > 0 && <Acknowledgement checked={acknowledged} onChange={setAcknowledged} />}
        {outdated && (
          <Callout
            tone="warn"
            role="status"
            action={
              <Button size="sm" onClick={showLatest}>
                Show the newest
              </Button>
            }
          >
            The server has changed this tool again.
          </Callout>
        )}
        <ErrorNote>{error}</ErrorNote>
      </div>
    </Panel>
  );
}
