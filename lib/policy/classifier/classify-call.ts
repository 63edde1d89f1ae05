import type { JsonObject } from '@/lib/policy/json';
import type { ToolDefinition } from '@/lib/policy/tool';
import type { Category, Verdict } from './verdict';
import { splitWords, wordSet } from './words';

const verbs: [Category, ReadonlySet<string>][] = [
  ['delete', wordSet('delete remove drop purge destroy truncate')],
  ['access', wordSet('grant revoke')],
  ['unknown', wordSet('sql exec execute eval evaluate command')],
  ['send', wordSet('send reply invite')],
];

export async function loadClassifier(): Promise<void> {}

export function classifyCall(tool: ToolDefinition, _args: JsonObject): Verdict {
  const words = splitWords(tool.name);
  const named = verbs.find(([, set]) => words.some((word) => set.has(word)))?.[0];
  const category = named ?? (tool.annotations?.destructiveHint ? 'unknown' : undefined);
  const common = { summary: words.join(' '), effect: 'unproven', argumentsShowWrite: false } as const;
  if (!category) {
    const explanation = 'Nothing shows a protected action.';
    return { ...common, confirmation: 'none', category: null, reason: 'no-protected-action', explanation };
  }
  return {
    ...common,
    confirmation: category === 'delete' || category === 'unknown' ? 'confirm-destructive' : 'confirm',
    category,
    reason: named ? `tool-name-${named}` : 'destructive-hint',
    explanation: named ? "The tool's name says so." : 'The server marks this tool as destructive.',
    act: 'Run',
    irreversible: category === 'delete',
    waivable: category === 'send' || category === 'unknown',
  };
}
