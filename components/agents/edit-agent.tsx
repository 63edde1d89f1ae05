'use client';

import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import type { AgentSettings } from '@/lib/identity/agents';
import { AgentForm } from './agent-form';
import type { Agent } from './agent-status';
import type { ConnectionChoice } from './scope-field';

export function EditAgent({ agent, connections }: { agent: Agent; connections: ConnectionChoice[] }) {
  const save = useOperation('updateAgent', { success: 'Saved. Some clients see new tools only after they reconnect.' });
  const [shown, setShown] = useState<AgentSettings>(agent);

  // Only what was edited is sent, so that a form left open cannot undo what another owner has narrowed since.
  async function submit(settings: AgentSettings, saved: () => void) {
    const edits = Object.entries(settings).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(shown[name as keyof AgentSettings]),
    );
    if (!(await save.run({ id: agent.id, ...Object.fromEntries(edits) })).ok) return;
    setShown(settings);
    saved();
  }

  return <AgentForm act="Save changes" state={save} connections={connections} agent={shown} onSubmit={submit} />;
}
