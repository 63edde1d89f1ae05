'use client';

import { SearchX } from 'lucide-react';
import { useMemo, useState } from 'react';
import { LeaveGuard } from '@/components/console/leave-guard';
import { type Packed, unpack } from '@/components/console/packed';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Dialog } from '@/components/ui/dialog';
import { EmptyState } from '@/components/ui/empty-state';
import { plural } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { toast } from '@/components/ui/toast';
import { Untrusted } from '@/components/ui/untrusted';
import { useUrlFilters } from '@/components/ui/use-url-filters';
import { ChoiceGuide } from './choice-guide';
import { Findings } from './findings';
import type { Surface, Tool } from './picks';
import {
  type Choice,
  choose,
  currentChoice,
  editOf,
  needsAcknowledgement,
  obstacle,
  summarize,
  toGrants,
} from './picks';
import { SaveBar } from './save-bar';
import { SelectionBar } from './selection-bar';
import { ToolDetails } from './tool-details';
import { filterNames, filterTools, ToolFilters } from './tool-filters';
import { ToolList } from './tool-list';
import { ToolRow } from './tool-row';
import { useEdits } from './use-edits';
import { useSelection } from './use-selection';

interface ToolPickerProps {
  connectionId: string;
  surface: Packed<Surface>;
  /** The tools that the owner has written rules for. */
  ruled: string[];
  editable: boolean;
}

const leftOut = {
  unusable: 'An invalid name or input schema keeps a tool off.',
  'declares-writes': 'A tool that the server says writes cannot be read only.',
  flagged: 'A flagged tool must be turned on by itself.',
};

export function ToolPicker({ connectionId, surface: packed, ruled, editable }: ToolPickerProps) {
  const surface = useMemo(() => unpack(packed), [packed]);
  const { tools, maxTools, grantsVersion } = surface;
  const [edits, setEdits] = useEdits(connectionId, tools);
  const { filters, setFilters, clearFilters } = useUrlFilters(filterNames);
  const listed = filterTools(tools, edits, filters);
  const selection = useSelection(listed);
  const [opened, setOpened] = useState<Tool>();
  const [flagged, setFlagged] = useState<{ tool: Tool; choice: Choice }>();
  const saving = useOperation('saveGrants');

  const summary = summarize(edits, tools);
  const unsaved = summary.changes.length + summary.stale.length;
  const turnedOn = tools.filter((tool) => currentChoice(edits, tool) !== 'off');

  function discard() {
    setEdits(new Map());
    saving.clearError();
  }

  function onChoose(chosen: readonly Tool[], choice: Choice) {
    if (!editable) return;
    const hindrance = (tool: Tool) =>
      obstacle(tool, choice) ?? (needsAcknowledgement(edits, tool, choice) ? 'flagged' : undefined);
    const [only] = chosen;
    if (only && chosen.length === 1 && hindrance(only) === 'flagged') return setFlagged({ tool: only, choice });
    setEdits(
      choose(
        edits,
        chosen.filter((tool) => !hindrance(tool)),
        choice,
      ),
    );
    for (const [reason, words] of Object.entries(leftOut)) {
      const count = chosen.filter((tool) => hindrance(tool) === reason).length;
      if (count)
        toast.error(`${plural(count, 'tool was', 'tools were')} left unchanged`, { id: reason, description: words });
    }
  }

  async function save() {
    const answer = await saving.run({ id: connectionId, grantsVersion, ...toGrants(surface, summary.changes) });
    if (!answer.ok) return;
    selection.clear();
    toast.success(`Saved: ${plural(answer.data.admitted.length, 'tool is', 'tools are')} admitted`, {
      description: 'A client that still shows the old list needs to reconnect.',
    });
  }

  return (
    <div className="flex flex-col gap-3">
      <ChoiceGuide on={turnedOn.length} offered={tools.length} />
      <ToolFilters filters={filters} setFilters={setFilters} />
      <Panel flush>
        {listed.length === 0 ? (
          <EmptyState
            icon={<SearchX />}
            title="No tool matches"
            action={<Button onClick={clearFilters}>Clear filters</Button>}
          >
            The server offers {plural(tools.length, 'tool')}. Try other words or fewer filters.
          </EmptyState>
        ) : (
          <>
            {editable && (
              <SelectionBar selection={selection} onChoose={(choice) => onChoose(selection.tools, choice)} />
            )}
            <ToolList tools={listed} selection={selection} onChoose={onChoose}>
              {(tool) => (
                <ToolRow
                  connectionId={connectionId}
                  tool={tool}
                  edit={editOf(edits, tool)}
                  selected={selection.has(tool)}
                  ruled={ruled.includes(tool.remoteName)}
                  editable={editable}
                  onSelect={(asRange) => selection.toggle(tool, asRange)}
                  onChoose={(choice) => onChoose([tool], choice)}
                  onOpen={() => setOpened(tool)}
                />
              )}
            </ToolList>
          </>
        )}
      </Panel>
      {unsaved > 0 && (
        <>
          <LeaveGuard what={plural(unsaved, 'unsaved pick')} onDiscard={discard} />
          <SaveBar
            summary={summary}
            after={{ tools: turnedOn.length, tokens: turnedOn.reduce((sum, tool) => sum + tool.tokens, 0) }}
            maxTools={maxTools}
            pending={saving.pending}
            error={saving.error}
            onSave={save}
            onDiscard={discard}
            onDropStale={() => setEdits(new Map([...edits].filter(([name]) => !summary.stale.includes(name))))}
          />
        </>
      )}
      {opened && (
        <Dialog open wide onOpenChange={() => setOpened(undefined)} title={<Untrusted mono text={opened.remoteName} />}>
          <ToolDetails connectionId={connectionId} tool={opened} />
        </Dialog>
      )}
      {flagged && (
        <Confirm
          open
          onOpenChange={() => setFlagged(undefined)}
          title={
            <>
              Turn on <Untrusted mono text={flagged.tool.remoteName} />?
            </>
          }
          description="Your agent reads a tool's description as if you had written it. Go on only if you trust this server."
          act="I have read it, turn it on"
          onConfirm={() => void setEdits(choose(edits, [flagged.tool], flagged.choice))}
        >
          <Findings findings={flagged.tool.findings} />
        </Confirm>
      )}
    </div>
  );
}
