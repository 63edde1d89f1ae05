'use client';

import { MessageSquareText } from 'lucide-react';
import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import type { CardView } from './card-view';
import { Summary } from './summary';

export function NoteField({ note, onChange }: { note: string; onChange(note: string): void }) {
  return (
    <Field label="Note for the agent" hint="The agent reads it with the refusal. Say what to do instead.">
      <Textarea value={note} maxLength={2000} onChange={(event) => onChange(event.target.value)} />
    </Field>
  );
}

export function DeclineDialog({ card }: { card: CardView }) {
  const { run } = useOperation('decideApproval');
  const [note, setNote] = useState('');
  return (
    <Confirm
      title="Decline this call"
      description={<Summary text={card.summary} />}
      trigger={
        <Button variant="ghost" size="sm" icon={<MessageSquareText />}>
          Decline with a note
        </Button>
      }
      act="Decline and send the note"
      onConfirm={() => run({ id: card.id, decision: 'decline', note })}
    >
      <NoteField note={note} onChange={setNote} />
    </Confirm>
  );
}
