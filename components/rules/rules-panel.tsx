'use client';

import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Status } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Panel } from '@/components/ui/panel';
import { type Column, Table } from '@/components/ui/table';
import { Untrusted } from '@/components/ui/untrusted';
import { type Rule, RuleDialog } from './rule-dialog';
import { modes } from './rule-words';
import type { RuleTool } from './tool-field';

const columns: Column<Rule>[] = [
  { header: 'Tool', cell: ({ remoteName }) => <Untrusted mono text={remoteName} className="font-medium" /> },
  {
    header: 'Rule',
    cell: ({ mode }) => (
      <Status tone={modes[mode].tone} icon={modes[mode].icon}>
        {modes[mode].label}
      </Status>
    ),
  },
  {
    header: 'When',
    cell: ({ when, conditions }) => (conditions.length > 0 ? <Untrusted text={when} /> : 'Every call'),
  },
];

interface RulesPanelProps {
  connectionId: string;
  rules: Rule[];
  tools: RuleTool[];
  editable: boolean;
}

export function RulesPanel({ connectionId, rules, tools, editable }: RulesPanelProps) {
  const { run: remove } = useOperation('removeRule');
  const [editing, setEditing] = useState<{ rule?: Rule }>();

  const actions: Column<Rule> = {
    header: 'Actions',
    actions: true,
    cell: (rule) => (
      <>
        <Button
          variant="ghost"
          size="icon"
          icon={<Pencil />}
          aria-label={`Edit the rule for ${rule.remoteName}`}
          onClick={() => setEditing({ rule })}
        />
        <Confirm
          trigger={
            <Button
              variant="ghost"
              size="icon"
              icon={<Trash2 />}
              aria-label={`Remove the rule for ${rule.remoteName}`}
            />
          }
          title="Remove this rule?"
          description={
            <Untrusted
              text={`${modes[rule.mode].label}: ${rule.remoteName}, ${rule.conditions.length > 0 ? 'when ' : ''}${rule.when}.`}
            />
          }
          act="Remove rule"
          danger
          onConfirm={() => remove({ id: connectionId, ruleId: rule.id })}
        />
      </>
    ),
  };

  return (
    <Panel
      flush
      title="Rules"
      description="Ask about, or block, calls that Gatehouse would let through. No rule takes a card away."
      actions={
        editable && (
          <Button size="sm" icon={<Plus />} disabled={tools.length === 0} onClick={() => setEditing({})}>
            Add a rule
          </Button>
        )
      }
    >
      {rules.length > 0 ? (
        <Table
          label="Rules"
          rows={rules}
          rowKey={({ id }) => id}
          columns={editable ? [...columns, actions] : columns}
        />
      ) : (
        <p className="px-4 py-5 text-muted sm:px-5">
          No rules, so Gatehouse judges each call by itself. A rule can say: ask when{' '}
          <span className="font-mono text-sm">amount</span> is more than 100, or block when{' '}
          <span className="font-mono text-sm">branch</span> is main.
        </p>
      )}
      {editing && (
        <RuleDialog
          connectionId={connectionId}
          tools={tools}
          rule={editing.rule}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Panel>
  );
}
