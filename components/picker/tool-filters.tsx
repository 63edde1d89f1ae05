import { SearchInput, Select } from '@/components/ui/input';
import type { Tool } from './picks';
import { currentChoice, type Edits, editOf } from './picks';
import { behaviours, claims } from './tool-traits';

export const filterNames = ['q', 'show', 'says', 'does'] as const;
type Filters = Record<(typeof filterNames)[number], string>;

const views: { value: string; label: string; test(tool: Tool, edits: Edits): boolean }[] = [
  { value: 'on', label: 'Turned on', test: (tool, edits) => currentChoice(edits, tool) !== 'off' },
  { value: 'off', label: 'Turned off', test: (tool, edits) => currentChoice(edits, tool) === 'off' },
  { value: 'unsaved', label: 'Unsaved picks', test: (tool, edits) => editOf(edits, tool) !== undefined },
  { value: 'withheld', label: 'Picked but withheld', test: (tool) => tool.allowlisted && !tool.admitted },
  { value: 'flagged', label: 'Flagged', test: (tool) => tool.findings.length > 0 },
];

export function filterTools(tools: readonly Tool[], edits: Edits, { q, show, says, does }: Filters) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const view = views.find(({ value }) => value === show);
  return tools.filter((tool) => {
    if (view && !view.test(tool, edits)) return false;
    if ((says && tool.claim !== says) || (does && tool.behaviour !== does)) return false;
    const text = words.length ? `${tool.remoteName} ${tool.title ?? ''} ${tool.description}`.toLowerCase() : '';
    return words.every((word) => text.includes(word));
  });
}

interface ToolFiltersProps {
  filters: Filters;
  setFilters(change: Partial<Filters>, options?: { debounce: boolean }): void;
}

export function ToolFilters({ filters, setFilters }: ToolFiltersProps) {
  const selects = [
    { name: 'show', label: 'Show', any: 'All tools', options: views },
    {
      name: 'says',
      label: 'What the server says',
      any: 'Any hint',
      options: claims.map((value) => ({ value, label: `Says: ${value}` })),
    },
    {
      name: 'does',
      label: 'What Gatehouse does',
      any: 'Runs or asks',
      options: Object.entries(behaviours).map(([value, { label }]) => ({ value, label })),
    },
  ] as const;
  return (
    <search className="flex flex-wrap gap-2">
      <SearchInput
        label="Search tools"
        className="grow-100 basis-64"
        value={filters.q}
        onChange={({ target }) => setFilters({ q: target.value }, { debounce: true })}
      />
      <div className="flex grow gap-2 max-sm:-mx-4 max-sm:overflow-x-auto max-sm:px-4 max-sm:[scrollbar-width:none]">
        {selects.map(({ name, label, any, options }) => (
          <Select
            key={name}
            aria-label={label}
            className="w-38 shrink-0 grow"
            value={filters[name]}
            onChange={({ target }) => setFilters({ [name]: target.value })}
          >
            <option value="">{any}</option>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </Select>
        ))}
      </div>
    </search>
  );
}
