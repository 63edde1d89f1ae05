import { showHidden } from '@/lib/policy/text';
import type { ToolDefinition } from '@/lib/policy/tool';
import type { Finding } from './finding';
import { findInjections } from './injection/find-injections';
import { findInStrings } from './strings-in';

/** What the injection screen finds anywhere in a tool's definition: one finding for each rule that matches. */
export function screenDefinition(tool: ToolDefinition): Finding[] {
  const findings = new Map<string, Finding>();
  findInStrings([tool.name, tool.title, tool.description, tool.annotations, tool.inputSchema], (text) => {
    for (const { rule, start, end } of findInjections(text)) {
      const excerpt = showHidden(text.slice(start, Math.min(end, start + 200)));
      if (!findings.has(rule)) findings.set(rule, { screen: 'injection', rule, excerpt });
    }
    return undefined;
  });
  return [...findings.values()];
}
