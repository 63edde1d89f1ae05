import { useRef, useState } from 'react';
import type { Tool } from './picks';
import { isNamed } from './picks';

/** Which of the listed tools are selected. One that a filter hides is never acted on. */
export function useSelection(listed: readonly Tool[]) {
  const [names, setNames] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef<string>(undefined);
  const selectable = listed.filter(isNamed);
  const has = (tool: Tool) => isNamed(tool) && names.has(tool.remoteName);

  /** Sets one tool or, with `from`, all that lie between the two. */
  function select(tool: Tool, selected: boolean, from?: string) {
    const end = selectable.indexOf(tool);
    const start = selectable.findIndex(({ remoteName }) => remoteName === from);
    const range = start < 0 ? [tool] : selectable.slice(Math.min(start, end), Math.max(start, end) + 1);
    const next = new Set(names);
    for (const { remoteName } of range) {
      if (selected) next.add(remoteName);
      else next.delete(remoteName);
    }
    anchor.current = tool.remoteName;
    setNames(next);
  }

  return {
    has,
    tools: selectable.filter(has),
    selectableCount: selectable.length,
    toggle: (tool: Tool, asRange: boolean) => select(tool, !has(tool), asRange ? anchor.current : undefined),
    extend: (from: Tool, to: Tool) => select(to, true, from.remoteName),
    selectAll: () => setNames(new Set(selectable.map(({ remoteName }) => remoteName))),
    clear: () => setNames(new Set()),
  };
}

export type Selection = ReturnType<typeof useSelection>;
