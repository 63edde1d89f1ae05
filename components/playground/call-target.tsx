'use client';

import { type ToolChoice, ToolField } from '@/components/rules/tool-field';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/input';
import { useUrlFilters } from '@/components/ui/use-url-filters';

interface CallTargetProps {
  agents: { id: string; label: string }[];
  connections: { id: string; label: string }[];
  tools: ToolChoice[];
  chosen: { agent: string; connection: string; tool: string };
}

/** Who calls what. The choice lives in the URL, and the server fills in what it leaves out. */
export function CallTarget({ agents, connections, tools, chosen }: CallTargetProps) {
  const { filters, setFilters } = useUrlFilters(['agent', 'connection', 'tool']);
  const selects = [
    { name: 'agent', label: 'Agent', options: agents, keep: {} },
    { name: 'connection', label: 'Connection', options: connections, keep: { tool: '' } },
  ] as const;
  return (
    <div className="grid gap-3 sm:grid-cols-3">
      {selects.map(({ name, label, options, keep }) => (
        <Field key={name} label={label}>
          <Select
            value={options.some(({ id }) => id === filters[name]) ? filters[name] : chosen[name]}
            onChange={(event) => setFilters({ ...chosen, ...keep, [name]: event.target.value })}
          >
            {options.map(({ id, label: text }) => (
              <option key={id} value={id}>
                {text}
              </option>
            ))}
          </Select>
        </Field>
      ))}
      <ToolField
        tools={tools}
        value={tools.some(({ remoteName }) => remoteName === filters.tool) ? filters.tool : chosen.tool}
        onChange={(tool) => setFilters({ ...chosen, tool })}
      />
    </div>
  );
}
