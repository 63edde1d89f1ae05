'use client';

import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import type { ConnectionChoice } from '@/components/agents/scope-field';
import { ShownOnce } from '@/components/agents/shown-once';
import { useOperation } from '@/components/console/use-operation';
import { Form } from '@/components/door/form';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { type RoleChoice, RoleField } from './role-field';

function Invitation({ connections }: { connections: ConnectionChoice[] }) {
  const invite = useOperation('invitePerson');
  const [role, setRole] = useState<RoleChoice>({ role: 'approver', connectionIds: null });
  const [made, setMade] = useState<{ email: string; link: string }>();

  async function submit({ email = '' }: Record<string, string>) {
    const answer = await invite.run({ email, ...role });
    if (answer.ok) setMade({ email, link: answer.data.link });
  }

  return made ? (
    <>
      <ShownOnce label="invitation link" text={made.link}>
        Send it to {made.email} yourself. It works once, for 7 days.
      </ShownOnce>
      <DialogActions cancel="Done" />
    </>
  ) : (
    <Form place="dialog" act="Create link" state={invite} onSubmit={submit}>
      <Field label="Email">
        <Input name="email" type="email" required autoComplete="off" />
      </Field>
      <RoleField connections={connections} value={role} onChange={setRole} />
    </Form>
  );
}

export function InvitePerson({ connections }: { connections: ConnectionChoice[] }) {
  return (
    <Dialog
      title="Invite a person"
      trigger={
        <Button variant="primary" icon={<UserPlus />}>
          Invite
        </Button>
      }
    >
      <Invitation connections={connections} />
    </Dialog>
  );
}
