'use client';

import { useState } from 'react';
import { LeaveGuard } from '@/components/console/leave-guard';
import { Form } from '@/components/door/form';
import { Disclosure } from '@/components/ui/disclosure';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import type { AgentSettings } from '@/lib/identity/agents';
import { AccessField, AgentNameField } from './agent-fields';
import { ChoiceField } from './choice-field';
import { type ConnectionChoice, ScopeField } from './scope-field';

interface AgentFormProps {
  act: string;
  state: { pending: boolean; error?: string };
  connections: ConnectionChoice[];
  agent?: AgentSettings;
  /** `saved` is to be called once the settings are stored. */
  onSubmit(settings: AgentSettings, saved: () => void): unknown;
}

const toolModeHints = {
  list: 'The agent is given every tool that it may use.',
  search: 'The agent searches for tools as it needs them. Best for more than about 40.',
};

export function AgentForm({ act, state, connections, agent, onSubmit }: AgentFormProps) {
  const [connectionIds, setConnectionIds] = useState(agent?.connectionIds ?? null);
  const [access, setAccess] = useState(agent?.access ?? 'all');
  const [toolMode, setToolMode] = useState(agent?.toolMode ?? 'list');
  const picks = JSON.stringify([connectionIds, access, toolMode]);
  const [savedPicks, setSavedPicks] = useState(picks);

  const submit = ({ name = '', holdSeconds, callsPerMinute }: Record<string, string>) =>
    onSubmit(
      {
        name,
        connectionIds,
        access,
        toolMode,
        holdSeconds: holdSeconds ? Number(holdSeconds) : 45,
        callsPerMinute: callsPerMinute ? Number(callsPerMinute) : null,
      },
      () => setSavedPicks(picks),
    );

  return (
    <Form act={act} state={state} onSubmit={submit}>
      {picks !== savedPicks && <LeaveGuard what="this agent’s settings" />}
      <AgentNameField defaultValue={agent?.name} />
      <ScopeField connections={connections} value={connectionIds} onChange={setConnectionIds} />
      <AccessField value={access} onChange={setAccess} />
      <Disclosure summary="Tool list, waiting and limits" open={!!agent}>
        <div className="flex flex-col gap-4">
          <ChoiceField<typeof toolMode>
            label="Tool list"
            value={toolMode}
            onChange={setToolMode}
            options={[
              { value: 'list', label: 'Full list' },
              { value: 'search', label: 'Search mode' },
            ]}
            hint={toolModeHints[toolMode]}
          />
          <div className="grid gap-4 sm:grid-cols-2">
            <Field
              label="Seconds to wait for a decision"
              hint="After that it is told to come back. Many clients give up at 60."
            >
              <Input
                name="holdSeconds"
                type="number"
                min={0}
                max={1800}
                step="any"
                placeholder="45"
                defaultValue={agent?.holdSeconds ?? 45}
              />
            </Field>
            <Field label="Calls a minute" optional hint="Past it, a call is refused with when to retry.">
              <Input
                name="callsPerMinute"
                type="number"
                min={1}
                placeholder="No limit"
                defaultValue={agent?.callsPerMinute ?? ''}
              />
            </Field>
          </div>
        </div>
      </Disclosure>
    </Form>
  );
}
