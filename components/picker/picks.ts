import type { OutputOf } from '@/lib/operations/perform';
import type { GrantLists } from '@/lib/policy/admission/grant';
import type { toTool } from './tool';

export type Tool = ReturnType<typeof toTool>;
export type Surface = Omit<OutputOf<'getSurface'>, 'tools'> & { tools: Tool[] };

export const choices = ['off', 'read', 'write'] as const;
export type Choice = (typeof choices)[number];

export const choiceLabels: Record<Choice, string> = { off: 'Off', read: 'Read only', write: 'Read and write' };

/** An unsaved choice, with the definition that was on the screen when it was made. */
export interface Edit {
  choice: Choice;
  fingerprint: string;
}

/** By remote name. They lie over what is saved, so a live refresh changes what is beneath and never the edits. */
export type Edits = ReadonlyMap<string, Edit>;

export const isNamed = (tool: Tool) => tool.publishedName !== null;

export function savedChoice(tool: Tool): Choice {
  if (!isNamed(tool) || !tool.allowlisted) return 'off';
  return tool.pickedReadOnly ? 'read' : 'write';
}

export const editOf = (edits: Edits, tool: Tool) => (isNamed(tool) ? edits.get(tool.remoteName) : undefined);

export const currentChoice = (edits: Edits, tool: Tool) => editOf(edits, tool)?.choice ?? savedChoice(tool);

/** Whether turning it on pins it. A changed tool keeps its old pin: only the review of its diff replaces that. */
const wouldPin = (tool: Tool) => !tool.allowlisted || tool.refusalReason === 'awaiting-review';

/** Why a tool cannot take a choice. */
export function obstacle(tool: Tool, choice: Choice): 'unusable' | 'declares-writes' | undefined {
  if (!isNamed(tool) || (choice !== 'off' && !tool.validSchema)) return 'unusable';
  return choice === 'read' && (tool.claim === 'writes' || tool.claim === 'destructive') ? 'declares-writes' : undefined;
}

/** The server changed the tool after it was picked and before the pick was saved. */
export const isStale = (edit: Edit | undefined, tool: Tool) =>
  edit !== undefined && edit.choice !== 'off' && wouldPin(tool) && edit.fingerprint !== tool.fingerprint;

export function needsAcknowledgement(edits: Edits, tool: Tool, choice: Choice): boolean {
  const edit = editOf(edits, tool);
  const acknowledged = edit !== undefined && edit.choice !== 'off' && !isStale(edit, tool);
  return choice !== 'off' && tool.findings.length > 0 && wouldPin(tool) && !acknowledged;
}

const changesSomething = (tool: Tool, choice: Choice) =>
  choice !== savedChoice(tool) || tool.refusalReason === 'awaiting-review';

export function choose(edits: Edits, tools: readonly Tool[], choice: Choice): Edits {
  const next = new Map(edits);
  for (const tool of tools) {
    if (changesSomething(tool, choice)) next.set(tool.remoteName, { choice, fingerprint: tool.fingerprint });
    else next.delete(tool.remoteName);
  }
  return next;
}

/** Drops the edits that the saved grants have caught up with. */
export function withoutSaved(edits: Edits, tools: readonly Tool[]): Edits {
  const next = new Map(edits);
  for (const tool of tools) {
    const edit = editOf(edits, tool);
    if (edit && !changesSomething(tool, edit.choice)) next.delete(tool.remoteName);
  }
  return next.size === edits.size ? edits : next;
}

export interface Summary {
  changes: { tool: Tool; from: Choice; to: Choice }[];
  /** Names that were picked, then changed or withdrawn by the server. Nothing is saved while there are any. */
  stale: string[];
}

export function summarize(edits: Edits, tools: readonly Tool[]): Summary {
  const offered = new Map(tools.filter(isNamed).map((tool) => [tool.remoteName, tool]));
  const summary: Summary = { changes: [], stale: [] };
  for (const [name, edit] of edits) {
    const tool = offered.get(name);
    if (!tool || isStale(edit, tool)) summary.stale.push(name);
    else if (changesSomething(tool, edit.choice))
      summary.changes.push({ tool, from: savedChoice(tool), to: edit.choice });
  }
  return summary;
}

/** The body of a save. Grants that were not touched stay as they are, also those of tools that are not on offer. */
export function toGrants(saved: GrantLists, changes: Summary['changes']) {
  const allowed = new Set(saved.allowedToolNames);
  const writeAllowed = new Set(saved.writeAllowedToolNames);
  const readOnly = new Set(saved.readOnlyToolNames);
  const put = (names: Set<string>, name: string, member: boolean) => (member ? names.add(name) : names.delete(name));
  for (const { tool, to } of changes) {
    put(allowed, tool.remoteName, to !== 'off');
    put(writeAllowed, tool.remoteName, to === 'write');
    put(readOnly, tool.remoteName, to === 'read');
  }
  const pinned = changes.filter(({ tool, to }) => to !== 'off' && wouldPin(tool)).map(({ tool }) => tool);
  return {
    allowedToolNames: [...allowed],
    writeAllowedToolNames: [...writeAllowed],
    readOnlyToolNames: [...readOnly],
    fingerprints: Object.fromEntries(pinned.map((tool) => [tool.remoteName, tool.fingerprint])),
    acknowledged: pinned.filter((tool) => tool.findings.length > 0).map((tool) => tool.remoteName),
  };
}
