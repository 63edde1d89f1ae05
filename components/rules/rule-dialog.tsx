'use client';

import { useState } from 'react';
import { ChoiceField } from '@/components/agents/choice-field';
import { useOperation } from '@/components/console/use-operation';
import { Confirm } from '@/components/ui/confirm';
import type { OutputOf } from '@/lib/operations/perform';
import { ConditionList } from './condition-list';
import { problem, readConditions, toConditionDraft } from './drafts';
import { RuleTrial } from './rule-trial';
import { modes } from './rule-words';
import { pathsOf, type RuleTool, ToolField } from './tool-field';

export type Rule = OutputOf<'listRules'>['items'][number];

const options = (['ask', 'block', 'auto'] as const).map((value) => ({ value, label: modes[value].label }));

interface RuleDialogProps {
  connectionId: string;
  tools: RuleTool[];
  /** The one to change, or none to add one. */
  rule?: Rule;
  onClose(): void;
}

export function RuleDialog({ connectionId: id, tools, rule, onClose }: RuleDialogProps) {
  const { run } = useOperation('saveRule', { success: 'The rule is in force' });
  const [remoteName, setRemoteName] = useState(rule?.remoteName ?? '');
  const [mode, setMode] = useState(rule?.mode ?? 'ask');
  const [drafts, setDrafts] = useState(rule?.conditions.map(toConditionDraft) ?? []);

  function read() {
    if (!remoteName) return problem('Choose the tool that the rule is for.');
    if (mode === 'auto' && drafts.length === 0) return problem('An exception needs at least one condition.');
    const conditions = readConditions(drafts);
    return conditions.ok ? { ...conditions, data: { id, remoteName, mode, conditions: conditions.data } } : conditions;
  }
  const draft = read();

  return (
    <Confirm
      open
      onOpenChange={onClose}
      title={rule ? 'Edit the rule' : 'Add a rule'}
      act="Save rule"
      onConfirm={async () => (draft.ok ? run({ ...draft.data, ruleId: rule?.id }) : draft)}
    >
      <ToolField tools={tools} value={remoteName} onChange={setRemoteName} />
      <ChoiceField
        label="What to do"
        value={mode}
        onChange={(next) => setMode(next)}
        options={options}
        hint={modes[mode].effect}
      />
      <ConditionList
        conditions={drafts}
        onChange={setDrafts}
        paths={pathsOf(tools, remoteName)}
        hint={
          drafts.length > 0
            ? 'All conditions must hold.'
            : 'Without a condition, the rule is for every call to the tool.'
        }
      />
      <RuleTrial rule={draft.ok ? draft.data : undefined} />
    </Confirm>
  );
}
