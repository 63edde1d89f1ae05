'use client';

import { KeyRound, UserCog, UserMinus } from 'lucide-react';
import { useState } from 'react';
import type { ConnectionChoice } from '@/components/agents/scope-field';
import { ShownOnce } from '@/components/agents/shown-once';
import { useOperation } from '@/components/console/use-operation';
import { Form } from '@/components/door/form';
import { Callout } from '@/components/ui/callout';
import { Confirm } from '@/components/ui/confirm';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { plural } from '@/components/ui/format';
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu';
import type { OutputOf } from '@/lib/operations/perform';
import { type RoleChoice, RoleField } from './role-field';

export type Person = OutputOf<'listPeople'>['items'][number];

interface PersonProps {
  person: Person;
  connections: ConnectionChoice[];
}

const ownerLoss = ({ role, agents }: Person) =>
  role === 'owner' && (
    <Callout tone="warn">
      The admin tokens and invitations that they made will end
      {agents > 0 && `, and their ${plural(agents, 'agent')} will stop`}.
    </Callout>
  );

function RoleForm({ person, connections, onDone }: PersonProps & { onDone(): void }) {
  const change = useOperation('changeRole', { success: 'Role changed' });
  const [role, setRole] = useState<RoleChoice>({ role: person.role, connectionIds: person.connectionIds });
  return (
    <Form
      place="dialog"
      act="Change role"
      state={change}
      onSubmit={async () => (await change.run({ id: person.id, ...role })).ok && onDone()}
    >
      <RoleField connections={connections} value={role} onChange={setRole} />
      {role.role !== 'owner' && ownerLoss(person)}
    </Form>
  );
}

function ResetLink({ person }: { person: Person }) {
  const create = useOperation('createResetLink');
  const [link, setLink] = useState<string>();

  async function submit() {
    const answer = await create.run({ id: person.id });
    if (answer.ok) setLink(answer.data.link);
  }

  if (!link) return <Form place="dialog" act="Create link" state={create} onSubmit={submit} />;
  return (
    <>
      <ShownOnce label="reset link" text={link}>
        Send it to {person.email} yourself. It works once, for an hour.
      </ShownOnce>
      <DialogActions cancel="Done" />
    </>
  );
}

export function PersonMenu({ person, connections }: PersonProps) {
  const [shown, setShown] = useState<'role' | 'reset' | 'remove'>();
  const remove = useOperation('removePerson', { success: `Removed ${person.name}` });
  const close = () => setShown(undefined);
  return (
    <>
      <Menu label={`Actions for ${person.name}`}>
        <MenuItem icon={<UserCog />} onSelect={() => setShown('role')}>
          Change role
        </MenuItem>
        <MenuItem icon={<KeyRound />} onSelect={() => setShown('reset')}>
          Reset password
        </MenuItem>
        <MenuSeparator />
        <MenuItem danger icon={<UserMinus />} onSelect={() => setShown('remove')}>
          Remove
        </MenuItem>
      </Menu>
      <Dialog open={shown === 'role'} onOpenChange={close} title={`The role of ${person.name}`}>
        <RoleForm person={person} connections={connections} onDone={close} />
      </Dialog>
      <Dialog
        open={shown === 'reset'}
        onOpenChange={close}
        title={`Reset the password of ${person.name}`}
        description="Whoever opens the link sets a new password. That also turns two-factor sign-in off and ends their sessions."
      >
        <ResetLink person={person} />
      </Dialog>
      <Confirm
        danger
        open={shown === 'remove'}
        onOpenChange={close}
        title={`Remove ${person.name}?`}
        description="They are signed out at once. What they did stays in the log."
        act="Remove person"
        onConfirm={() => remove.run({ id: person.id })}
      >
        {ownerLoss(person)}
      </Confirm>
    </>
  );
}
