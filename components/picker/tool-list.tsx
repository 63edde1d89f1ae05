import { useWindowVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { type KeyboardEvent, memo, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Tool } from './picks';
import { type Choice, choices, isNamed } from './picks';
import type { Selection } from './use-selection';

// A list this short is drawn whole, so that the browser's own search finds every row.
const wholeList = 50;

interface ToolListProps {
  tools: readonly Tool[];
  selection: Selection;
  onChoose(tools: readonly Tool[], choice: Choice): void;
  children(tool: Tool): ReactNode;
}

// Scrolling renders the list again but not its parent, so the rows that stay keep what they drew.
const Row = memo(({ tool, render }: { tool: Tool; render: ToolListProps['children'] }) => render(tool));

/** Draws only the rows near the screen, and moves through them by keyboard. */
export function ToolList({ tools, selection, onChoose, children }: ToolListProps) {
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => setTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY)));
  const keyOf = (index: number) => tools[index]?.publishedName ?? index;
  const virtualizer = useWindowVirtualizer({
    count: tools.length,
    estimateSize: () => 112,
    overscan: tools.length <= wholeList ? wholeList : 6,
    scrollMargin: top,
    initialOffset: 0,
    initialRect: { width: 0, height: 900 },
  });
  const items = virtualizer.getVirtualItems();

  function onKeyDown(event: KeyboardEvent, tool: Tool, index: number) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const choice = choices[Number(event.key) - 1];
    if (choice) return onChoose(selection.has(tool) ? selection.tools : [tool], choice);
    if (event.key === 'Escape') return selection.clear();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const step = event.key === 'ArrowDown' ? 1 : -1;
    const next = tools[index + step];
    if (next && event.shiftKey && isNamed(next)) selection.extend(tool, next);
    list.current?.querySelector<HTMLElement>(`[data-index="${index + step}"] button:enabled`)?.focus();
  }

  return (
    <ul
      ref={list}
      aria-label="Tools"
      className="[overflow-anchor:none]"
      style={{
        paddingTop: (items[0]?.start ?? top) - top,
        paddingBottom: virtualizer.getTotalSize() - ((items.at(-1)?.end ?? top) - top),
      }}
    >
      {items.map(({ index }) => {
        const tool = tools[index];
        return (
          tool && (
            <li
              key={keyOf(index)}
              ref={virtualizer.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={tools.length}
              onKeyDown={(event) => onKeyDown(event, tool, index)}
              className={clsx(index > 0 && 'border-t', selection.has(tool) && 'bg-accent-soft/45')}
            >
              <Row tool={tool} render={children} />
            </li>
          )
        );
      })}
    </ul>
  );
}
