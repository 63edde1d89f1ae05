'use client';

import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Form } from '@/components/door/form';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Code, CodeBlock } from '@/components/ui/code-block';
import { Confirm } from '@/components/ui/confirm';
import { Dialog } from '@/components/ui/dialog';
import { Fact, Facts } from '@/components/ui/facts';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import type { OutputOf } from '@/lib/operations/perform';

type Settings = OutputOf<'getSingleSignOn'>;

function ProviderForm({ provider, redirectUri, onDone }: Settings & { onDone(): void }) {
  const save = useOperation('saveSingleSignOn', { success: 'Single sign-on saved' });

  async function submit({ label = '', issuer = '', clientId = '', clientSecret, trustEmails }: Record<string, string>) {
    const input = { label, issuer, clientId, clientSecret: clientSecret || undefined, trustEmails: !!trustEmails };
    if ((await save.run(input)).ok) onDone();
  }

  return (
    <Form place="dialog" act="Check and save" state={save} onSubmit={submit}>
      <CodeBlock label="redirect URI" text={redirectUri} />
      <Field label="Provider’s name" hint="Shown on the sign-in button.">
        <Input name="label" required placeholder="Okta" defaultValue={provider?.label} />
      </Field>
      <Field label="Issuer URL">
        <Input
          name="issuer"
          type="url"
          mono
          required
          placeholder="https://login.example.com"
          defaultValue={provider?.issuer}
        />
      </Field>
      <Field label="Client ID">
        <Input name="clientId" mono required defaultValue={provider?.clientId} />
      </Field>
      <Field label="Client secret" hint={provider && 'Leave it empty to keep the stored one.'}>
        <Input name="clientSecret" type="password" mono autoComplete="new-password" required={!provider} />
      </Field>
      <Checkbox
        name="trustEmails"
        defaultChecked={provider?.trustEmails}
        label="Accept addresses that the provider does not mark verified"
        hint="Only where users cannot choose their own address: with this, whoever has yours there signs in as you."
      />
    </Form>
  );
}

export function SingleSignOnPanel({ canManage, ...settings }: Settings & { canManage: boolean }) {
  const [open, setOpen] = useState(false);
  const remove = useOperation('removeSingleSignOn', { success: 'Single sign-on is off' });
  const { provider } = settings;
  const actions = (
    <>
      <Dialog
        open={open}
        onOpenChange={setOpen}
        title="Single sign-on"
        description="Register Gatehouse at your provider as a web application, with this redirect URI."
        trigger={<Button>{provider ? 'Edit' : 'Set up'}</Button>}
      >
        <ProviderForm {...settings} onDone={() => setOpen(false)} />
      </Dialog>
      {provider && (
        <Confirm
          danger
          title="Turn single sign-on off?"
          description="People who have no password will need a reset link to sign in again."
          trigger={<Button variant="danger-outline">Turn off</Button>}
          act="Turn off"
          onConfirm={() => remove.run({})}
        />
      )}
    </>
  );
  return (
    <Panel
      title="Single sign-on"
      description={`${provider ? 'On' : 'Off'}. People who are listed or invited here can sign in through an OpenID Connect provider. It lets nobody else in.`}
      actions={canManage && actions}
    >
      {provider && (
        <Facts>
          <Fact label="Provider">{provider.label}</Fact>
          <Fact label="Issuer">
            <Code>{provider.issuer}</Code>
          </Fact>
          <Fact label="Client ID">
            <Code>{provider.clientId}</Code>
          </Fact>
        </Facts>
      )}
    </Panel>
  );
}
