'use client';

import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/input';
import { useUrlFilters } from '@/components/ui/use-url-filters';

export function AgentSelect({ agents, shownId }: { agents: { id: string; name: string }[]; shownId: string }) {
  const { filters, setFilters } = useUrlFilters(['agent']);
  const chosen = agents.find(({ id }) => id === filters.agent);
  return (
    <Field label="Agent" className="sm:w-72">
      <Select value={chosen?.id ?? shownId} onChange={({ target }) => setFilters({ agent: target.value })}>
        {agents.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
