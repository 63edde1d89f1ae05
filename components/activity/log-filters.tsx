'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { useState } from 'react';
import { RefreshOnLog } from '@/components/console/live-updates';
import { Button } from '@/components/ui/button';
import { SearchInput, Select } from '@/components/ui/input';
import { Spinner } from '@/components/ui/spinner';
import { Switch } from '@/components/ui/switch';
import { useUrlFilters } from '@/components/ui/use-url-filters';
import { callStatuses } from '@/lib/policy/outcome';
import { showHidden } from '@/lib/policy/text';
import { callFilterNames, changeFilterNames, type Log } from './activity-href';
import { outcomeWords } from './call-outcome';
import { ExportLog } from './export-log';
import { PeriodFilter } from './period-filter';
import { ToolName } from './tool-name';

type Choices = { id: string; label: string }[];

const outcomes = callStatuses.map((id) => ({ id, label: outcomeWords[id].label }));

export function LogFilters({ log, connections, agents }: { log: Log; connections: Choices; agents: Choices }) {
  const { filters, setFilters, clearFilters, filtered, pending } = useUrlFilters(
    log === 'calls' ? callFilterNames : changeFilterNames,
  );
  const [live, setLive] = useState(true);

  const choice = (name: 'connectionId' | 'agentId' | 'status', label: string, choices: Choices) => (
    <Select aria-label={label} value={filters[name]} onChange={({ target }) => setFilters({ [name]: target.value })}>
      <option value="">Any {label.toLowerCase()}</option>
      {choices.map(({ id, label }) => (
        <option key={id} value={id}>
          {showHidden(label)}
        </option>
      ))}
      {filters[name] && !choices.some(({ id }) => id === filters[name]) && (
        <option value={filters[name]}>Not listed: {showHidden(filters[name])}</option>
      )}
    </Select>
  );

  return (
    <search aria-label={`Filter ${log}`} className="flex flex-col gap-2">
      {live && <RefreshOnLog />}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SearchInput
          label={`Search ${log}`}
          placeholder={log === 'calls' ? 'Search tools, arguments or ids' : 'Search changes and people'}
          maxLength={500}
          value={filters.q}
          onChange={({ target }) => setFilters({ q: target.value }, { debounce: true })}
          className="flex-1 basis-72"
        />
        <div className="flex items-center justify-between gap-4 max-sm:w-full">
          <span className="flex items-center gap-2">
            <Switch id="live" checked={live} onCheckedChange={setLive} />
            <label htmlFor="live" className="font-medium text-sm">
              Live
            </label>
          </span>
          <ExportLog log={log} filters={filters} filtered={filtered} />
        </div>
      </div>
      <div className={clsx('grid grid-cols-2 gap-2', log === 'calls' ? 'md:grid-cols-4' : 'md:grid-cols-3')}>
        {choice('connectionId', 'Connection', connections)}
        {choice('agentId', 'Agent', agents)}
        {log === 'calls' && choice('status', 'Outcome', outcomes)}
        <PeriodFilter period={filters} onChange={setFilters} />
      </div>
      {filtered && (
        <div className="flex flex-wrap items-center gap-2">
          {filters.toolId && (
            <Button size="sm" className="max-w-full" onClick={() => setFilters({ toolId: '' })}>
              <span className="sr-only">Stop filtering by</span>
              <span className="truncate">
                <ToolName toolId={filters.toolId} />
              </span>
              <X />
            </Button>
          )}
          <Button size="sm" variant="ghost" icon={pending ? <Spinner /> : <X />} onClick={clearFilters}>
            Clear filters
          </Button>
        </div>
      )}
    </search>
  );
}
