'use client';

import { useState } from 'react';
import { type Access, AccessField, AgentNameField } from '@/components/agents/agent-fields';
import { type ConnectionChoice, type Scope, ScopeField } from '@/components/agents/scope-field';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Untrusted } from '@/components/ui/untrusted';
import { CheckingLink, DeadLink, DoorCard } from './door-card';
import { Form } from './form';
import { useDoor, useDoorAnswer } from './use-door';

interface Client {
  name: string;
  /** The site that serves its metadata document; null when it registered itself. */
  publisher: string | null;
  returnsTo: string;
}

export function ConsentForm({ query, connections }: { query: string; connections: ConnectionChoice[] }) {
  const client = useDoorAnswer<Client>('consent/read', 'query', query);
  const allow = useDoor<{ url: string }>('consent/decide');
  const deny = useDoor<{ url: string }>('consent/decide');
  // Anyone can send an owner here, so nothing is granted until they choose it.
  const [connectionIds, setConnectionIds] = useState<Scope>([]);
  const [access, setAccess] = useState<Access>('all');
  const [nothingChosen, setNothingChosen] = useState(false);
  const [returned, setReturned] = useState(false);
  if (!client) return <CheckingLink />;
  if (!client.ok) return <DeadLink message={client.error.message} />;

  const { name, publisher, returnsTo } = client.data;
  if (returned)
    return <DoorCard title="Back to the client" description="It has your answer. You can close this tab." />;

  async function decide(door: typeof allow, agent: object | null) {
    setReturned((await door.send({ query, agent }, ({ url }) => url)).ok);
  }

  function submit(values: Record<string, string>) {
    const isEmpty = connectionIds?.length === 0 && connections.length > 0;
    setNothingChosen(isEmpty);
    if (!isEmpty) void decide(allow, { name: values.name, connectionIds, access });
  }

  const hint = nothingChosen && connectionIds?.length === 0 ? 'Choose at least one connection.' : undefined;
  return (
    <DoorCard
      title={
        <>
          Connect <Untrusted text={name} />?
        </>
      }
      description="It becomes an agent that acts for you. Protected calls still wait for a person, and you can revoke it at any time."
    >
      <Callout
        tone={publisher ? 'neutral' : 'warn'}
        title={
          <>
            Access goes to <Untrusted mono text={returnsTo} />
          </>
        }
      >
        {publisher ? (
          <>
            The client is published by <Untrusted mono text={publisher} />.
          </>
        ) : (
          'The client chose its own name, and nobody has checked it.'
        )}{' '}
        Go on only if you have just started this yourself.
      </Callout>
      <Form
        place="door"
        act="Allow"
        state={{ pending: allow.pending, error: hint ?? allow.error ?? deny.error }}
        onSubmit={submit}
        beside={
          <Button size="lg" pending={deny.pending} onClick={() => decide(deny, null)}>
            Deny
          </Button>
        }
      >
        <AgentNameField defaultValue={name} />
        <ScopeField connections={connections} value={connectionIds} onChange={setConnectionIds} />
        <AccessField value={access} onChange={setAccess} />
      </Form>
    </DoorCard>
  );
}
