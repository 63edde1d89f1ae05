import { showHidden } from '@/lib/policy/text';
import type { ToolDefinition } from '@/lib/policy/tool';
import type { Finding, Match } from './finding';
import { findDefinitionInjections } from './injection/find-injections';
import { findInStrings } from './strings-in';

// What a reviewer would not see: overridden direction, terminal codes, a run of zero-width characters,
// or words pushed out of sight. A lone joiner or a stray zero-width space is ordinary.
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character is what is looked for
const outOfSight = /[\u202D\u202E]|\u001B\[|[\u200B-\u200F\u2060-\u2064\uFEFF]{4}|\S(?: {200}|\n{30})\s*\S/;

function hiddenText(text: string): Match[] {
  const found = outOfSight.exec(text);
  if (!found) return [];
  const end = found.index + found[0].length;
  return [{ rule: 'hidden-text', start: Math.max(found.index, end - 8), end: end + 80 }];
}

/** What the injection screen finds anywhere in a tool's definition: one finding for each rule that matches. */
export function screenDefinition(tool: ToolDefinition): Finding[] {
  const findings = new Map<string, Finding>();
  findInStrings([tool.name, tool.title, tool.description, tool.annotations, tool.inputSchema], (text) => {
    for (const { rule, start, end } of [...findDefinitionInjections(text), ...hiddenText(text)]) {
      const excerpt = showHidden(text.slice(start, Math.min(end, start + 200)));
      if (!findings.has(rule)) findings.set(rule, { screen: 'injection', rule, excerpt });
    }
    return undefined;
  });
  return [...findings.values()];
}
