import { useEffect, useState } from 'react';
import type { Tool } from './picks';
import { type Edits, withoutSaved } from './picks';

/** Unsaved picks, kept for as long as the tab lives: nothing can ask before the Back button leaves a page. */
export function useEdits(connectionId: string, tools: readonly Tool[]) {
  const key = `gatehouse-picks:${connectionId}`;
  const [kept, setKept] = useState<Edits>(new Map());
  useEffect(() => setKept(new Map(JSON.parse(sessionStorage.getItem(key) ?? '[]'))), [key]);

  function setEdits(next: Edits) {
    setKept(next);
    sessionStorage.setItem(key, JSON.stringify([...next]));
  }

  // An edit goes only once the page shows it as saved, so a pick made during a save survives it.
  const edits = withoutSaved(kept, tools);
  useEffect(() => {
    if (edits !== kept) setEdits(edits);
  });
  return [edits, setEdits] as const;
}
