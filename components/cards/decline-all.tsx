'use client';

import { useState } from 'react';
import { perform } from '@/components/console/perform';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { formatNames, plural } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/untrusted';
import type { CardView } from './card-view';
import { NoteField } from './decline-dialog';

/** For an agent that has run away. There is no way to approve many at once. */
export function DeclineAll({ cards }: { cards: CardView[] }) {
  // Fixed when the dialog opens, so that a card that arrives behind it is not declined unseen.
  const [chosen, setChosen] = useState<CardView[]>([]);
  const [note, setNote] = useState('');

  async function decline() {
    const answers = await Promise.all(
      chosen.map(({ id }) => perform('decideApproval', { id, decision: 'decline', note })),
    );
    return answers.find((answer) => !answer.ok && answer.error.code !== 'conflict') ?? { ok: true as const };
  }

  return (
    <>
      <Button
        size="sm"
        variant="ghost"
        className="-mr-2.5"
        disabled={cards.length < 2}
        onClick={() => setChosen(cards)}
      >
        Decline all shown
      </Button>
      <Confirm
        open={chosen.length > 0}
        onOpenChange={() => setChosen([])}
        title={`Decline ${plural(chosen.length, 'call')}?`}
        description={
          <Untrusted text={`They come from ${formatNames([...new Set(chosen.map(({ agentName }) => agentName))])}.`} />
        }
        act={`Decline ${plural(chosen.length, 'call')}`}
        onConfirm={decline}
      >
        <NoteField note={note} onChange={setNote} />
      </Confirm>
    </>
  );
}
