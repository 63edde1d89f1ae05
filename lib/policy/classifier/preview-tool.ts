import type { ToolDefinition } from '@/lib/policy/tool';
import { classifyCall } from './classify-call';

import { runsArgument } from './statements';
import { profileOf, roleIn } from './tool-profile';
import type { Category, Confirmation } from './verdict';

export interface ToolPreview {
  confirmation: Confirmation;
  category: Category | null;
  behaviour: 'runs' | 'asks' | 'depends';
  explanation: string;
}

/** What Gatehouse would do with a tool, before any arguments are known. */
export function previewTool(tool: ToolDefinition): ToolPreview {
  const { confirmation, category, explanation } = classifyCall(tool, {});
  const deciding = category === null || category === 'unknown' ? decidingInputs(tool, category !== null) : [];
  if (deciding.length === 0) return { confirmation, category, explanation, behaviour: category ? 'asks' : 'runs' };
  return {
    confirmation,
    category,
    behaviour: 'depends',
    explanation: `Each call is judged by its ${deciding.slice(0, 3).join(' and ')}.`,
  };
}

/** Inputs that carry a statement, or that turn the verdict when tried with the values they declare. */
function decidingInputs(tool: ToolDefinition, asks: boolean): string[] {
  const profile = profileOf(tool);
  const deciding = [...profile.inputs].filter(([key, schema]) => {
    const role = roleIn(profile, key);
    if (!role || !/^[\w$.-]+$/.test(key)) return false;
    const runs = runsArgument(profile, role, key);
    if (role !== 'code' && runs === 'surely') return true;
    if (role === 'query' && runs === 'no') return false;
    const declared = Array.isArray(schema.enum)
      ? schema.enum.slice(0, 50)
      : schema.type === 'boolean'
        ? [true, false]
        : undefined;
    const samples = declared ?? sampleValues.get(/^(?:pipeline|manifest)$/.test(key) ? key : role) ?? [];
    return samples.some((value) => (classifyCall(tool, { [key]: value }).category !== null) !== asks);
  });
  return deciding.map(([key]) => `\`${key}\``);
}

const sampleValues = new Map<string, unknown[]>([
  ['selector', ['delete', 'list']],
  ['command', ['delete', 'list']],
  ['query', ['DROP TABLE t', 'mutation { deleteItem }']],
  ['filter', [{}]],
  ['guest', [['guest@example.test']]],
  ['pipeline', [[{ $out: 'copy' }]]],
  ['manifest', ['apiVersion: v1\nkind: RoleBinding', 'apiVersion: v1\nkind: ConfigMap']],
]);
