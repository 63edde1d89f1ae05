'use client';

import { useState } from 'react';
import { ChoiceField } from '@/components/agents/choice-field';
import { useOperation } from '@/components/console/use-operation';
import { Confirm } from '@/components/ui/confirm';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/input';
import { blankWaiver, problem, readWaiver } from './drafts';
import { waiverKinds } from './rule-words';
import { pathsOf, type RuleTool, ToolField } from './tool-field';
import { WaiverFields } from './waiver-fields';

const options = (['send', 'unknown'] as const).map((value) => ({ value, label: waiverKinds[value] }));

export interface WaiverSubjects {
  connectionId: string;
  tools: RuleTool[];
  agents: { id: string; name: string }[];
}

export function WaiverDialog({ connectionId: id, tools, agents, onClose }: WaiverSubjects & { onClose(): void }) {
  const { run } = useOperation('saveWaiver', { success: 'The waiver is in force' });
  const [remoteName, setRemoteName] = useState('');
  const [agentId, setAgentId] = useState('');
  const [draft, setDraft] = useState(blankWaiver('send'));

  async function save() {
    if (!agentId || !remoteName) return problem('Choose the agent and the tool that the waiver is for.');
    const terms = readWaiver(draft);
    return terms.ok ? run({ id, remoteName, agentId, category: draft.category, ...terms.data }) : terms;
  }

  return (
    <Confirm open onOpenChange={onClose} title="Add a waiver" act="Give the waiver" onConfirm={save}>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label="Agent">
          <Select value={agentId} onChange={(event) => setAgentId(event.target.value)}>
            <option value="">Choose an agent</option>
            {agents.map((agent) => (
              <option key={agent.id} value={agent.id}>
                {agent.name}
              </option>
            ))}
          </Select>
        </Field>
        <ToolField tools={tools} value={remoteName} onChange={setRemoteName} />
      </div>
      <ChoiceField
        label="Cards to waive"
        value={draft.category}
        onChange={(category) => setDraft(blankWaiver(category))}
        options={options}
      />
      <WaiverFields draft={draft} onChange={setDraft} paths={pathsOf(tools, remoteName)} />
    </Confirm>
  );
}
