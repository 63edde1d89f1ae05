import type { ToolDefinition } from '@/lib/policy/tool';
import { classifyCall } from './classify-call';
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
  return { confirmation, category, explanation, behaviour: confirmation === 'none' ? 'runs' : 'asks' };
}
