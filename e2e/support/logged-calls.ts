import { type CallStart, newCallId } from '@/lib/audit/call-record';

export const ran = { status: 'ran', durationMs: 1.5, resultBytes: 100 } as const;

export const callStart = (fields: Partial<CallStart> = {}): CallStart => ({
  id: newCallId(),
  at: Date.now(),
  agentId: 'agent-1',
  agentName: 'Helpdesk',
  connectionId: 'shop',
  toolId: 'mcp__shop__read_order',
  arguments: '{}',
  verdict: 'reads',
  category: null,
  ...fields,
});
