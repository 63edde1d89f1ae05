'use client';

import { Pencil, Power, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu';
import { toast } from '@/components/ui/toast';
import { KindChoice } from './kind-choice';
import type { Channel } from './wording';

function EditChannel({ channel, onClose }: { channel: Channel; onClose(): void }) {
  const [name, setName] = useState(channel.name);
  const [kinds, setKinds] = useState(channel.kinds);
  const { run } = useOperation('updateChannel');
  return (
    <Confirm
      title="Edit the channel"
      description="To change its address or credentials, add a new channel and remove this one."
      act="Save"
      open
      onOpenChange={onClose}
      onConfirm={() => run({ id: channel.id, name, kinds })}
    >
      <Field label="Name">
        <Input value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <KindChoice kinds={kinds} onChange={setKinds} />
    </Confirm>
  );
}

export function ChannelActions({ channel }: { channel: Channel }) {
  const { id, name, enabled } = channel;
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const test = useOperation('testChannel', { toastError: true });
  const update = useOperation('updateChannel', { toastError: true });
  const remove = useOperation('deleteChannel', { success: 'Channel removed' });
  const close = () => setDialog(undefined);

  async function sendTest() {
    const answer = await test.run({ id });
    if (answer.ok && answer.data.sent) toast.success(`Test sent to ${name}`);
    else if (answer.ok) toast.error(`The test did not reach ${name}`, { description: answer.data.error });
  }

  return (
    <div className="flex items-center justify-end gap-1">
      <Button size="sm" icon={<Send />} pending={test.pending} onClick={sendTest} aria-label={`Test ${name}`}>
        Test
      </Button>
      <Menu label={`More for ${name}`}>
        <MenuItem icon={<Pencil />} onSelect={() => setDialog('edit')}>
          Edit
        </MenuItem>
        <MenuItem icon={<Power />} onSelect={() => update.run({ id, enabled: !enabled })}>
          {enabled ? 'Switch off' : 'Switch on'}
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={<Trash2 />} danger onSelect={() => setDialog('remove')}>
          Remove
        </MenuItem>
      </Menu>
      {dialog === 'edit' && <EditChannel channel={channel} onClose={close} />}
      <Confirm
        title={`Remove ${name}?`}
        description="Its address, its credentials and the deliveries that still wait go with it."
        act="Remove channel"
        danger
        open={dialog === 'remove'}
        onOpenChange={close}
        onConfirm={() => remove.run({ id })}
      />
    </div>
  );
}
