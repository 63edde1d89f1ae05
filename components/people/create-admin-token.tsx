'use client';

import { Plus } from 'lucide-react';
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

function TokenForm({ connections }: { connections: ConnectionChoice[] }) {
  const create = useOperation('createAdminToken');
  const [role, setRole] = useState<RoleChoice>({ role: 'auditor', connectionIds: null });
  const [token, setToken] = useState<string>();

  async function submit({ name = '' }: Record<string, string>) {
    const answer = await create.run({ name, ...role });
    if (answer.ok) setToken(answer.data.token);
  }

  return token ? (
    <>
      <ShownOnce label="admin token" text={token}>
        Never give it to an agent: with it, an agent could approve its own calls.
      </ShownOnce>
      <DialogActions cancel="Done" />
    </>
  ) : (
    <Form place="dialog" act="Create token" state={create} onSubmit={submit}>
      <Field label="Name" hint="Shown in the log beside what it does.">
        <Input name="name" required maxLength={100} autoComplete="off" placeholder="Prometheus" />
      </Field>
      <RoleField connections={connections} value={role} onChange={setRole} />
    </Form>
  );
}

export function CreateAdminToken({ connections }: { connections: ConnectionChoice[] }) {
  return (
    <Dialog
      title="Create an admin token"
      trigger={
        <Button variant="primary" icon={<Plus />}>
          Create a token
        </Button>
      }
    >
      <TokenForm connections={connections} />
    </Dialog>
  );
}
