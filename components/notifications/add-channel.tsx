'use client';

import { Plus } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { ShownOnce } from '@/components/agents/shown-once';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Segmented } from '@/components/ui/segmented';
import { notificationKinds } from '@/lib/notifications/notification';
import { DestinationFields, readDestination } from './destination-fields';
import { KindChoice } from './kind-choice';
import { type Channel, typeLabels } from './wording';

const types = (['slack', 'email', 'webhook'] as const).map((value) => ({ value, label: typeLabels[value] }));

function ChannelForm({ onAdded }: { onAdded(signingSecret?: string): void }) {
  const [type, setType] = useState<Channel['type']>('slack');
  const [kinds, setKinds] = useState([...notificationKinds]);
  const { run, pending, error } = useOperation('createChannel', { success: 'Channel added' });

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const name = String(form.get('name')).trim() || typeLabels[type];
    const answer = await run({ name, kinds, destination: readDestination(type, form) });
    if (answer.ok) onAdded(answer.data.signingSecret);
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <Segmented<Channel['type']> label="Kind of channel" value={type} onChange={setType} options={types} />
      <DestinationFields type={type} />
      <Field label="Name" optional>
        <Input name="name" placeholder={typeLabels[type]} />
      </Field>
      <KindChoice kinds={kinds} onChange={setKinds} />
      <ErrorNote>{error}</ErrorNote>
      <DialogActions>
        <Button type="submit" variant="primary" pending={pending}>
          Add channel
        </Button>
      </DialogActions>
    </form>
  );
}

export function AddChannel() {
  const [open, setOpen] = useState(false);
  const [secret, setSecret] = useState<string>();

  function show(next: boolean, signingSecret?: string) {
    setOpen(next);
    setSecret(signingSecret);
  }

  return (
    <Dialog
      title={secret ? 'Copy the signing secret' : 'Add a channel'}
      description={secret && 'Your receiver checks each request’s signature with it.'}
      trigger={
        <Button variant="primary" icon={<Plus />}>
          Add a channel
        </Button>
      }
      open={open}
      onOpenChange={show}
    >
      {secret ? (
        <>
          <ShownOnce label="signing secret" text={secret} />
          <DialogActions cancel="Done" />
        </>
      ) : (
        <ChannelForm onAdded={(signingSecret) => show(Boolean(signingSecret), signingSecret)} />
      )}
    </Dialog>
  );
}
