'use client';

import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { ButtonLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import type { AgentSettings } from '@/lib/identity/agents';
import { AgentForm } from './agent-form';
import { ClientSetup, type Endpoint } from './client-setup';
import { OauthHint } from './oauth-hint';
import type { ConnectionChoice } from './scope-field';
import { ShownOnce } from './shown-once';

export function NewAgent({ connections, endpoint }: { connections: ConnectionChoice[]; endpoint: Endpoint }) {
  const create = useOperation('createAgent');
  const [created, setCreated] = useState<{ id: string; key: string; name: string }>();

  async function submit(settings: AgentSettings) {
    const answer = await create.run(settings);
    if (answer.ok) setCreated({ ...answer.data, name: settings.name });
  }

  if (!created) {
    return (
      <div className="flex max-w-3xl flex-col gap-6">
        <Panel>
          <AgentForm act="Create agent" state={create} connections={connections} onSubmit={submit} />
        </Panel>
        <OauthHint url={endpoint.url} />
      </div>
    );
  }
  return (
    <div className="flex max-w-3xl flex-col gap-6">
      <Panel title={`Key for ${created.name}`}>
        <ShownOnce label="agent key" text={created.key}>
          If you lose it, replace it on the agent’s page.
        </ShownOnce>
      </Panel>
      <Panel
        title="Connect a client"
        description="The key is already filled in."
        footer={
          <ButtonLink variant="primary" href={`/agents/${created.id}`}>
            Done
          </ButtonLink>
        }
      >
        <ClientSetup endpoint={endpoint} agentKey={created.key} />
      </Panel>
    </div>
  );
}
