import { z } from 'zod';
import type { LoggedCall } from '@/lib/audit/find-calls';
import type { Change } from '@/lib/db/generated/client';
import { type CallStatus, callStatuses } from '@/lib/policy/outcome';

const nullableText = z.string().nullable();

export const callItemSchema = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  toolId: z.string(),
  agentId: z.string(),
  agentName: z.string(),
  connectionId: nullableText,
  status: z.enum(callStatuses),
  reason: nullableText,
  arguments: z.unknown(),
  durationMs: z.number().nullable(),
  verdict: nullableText,
  category: nullableText,
  approvalId: nullableText,
  via: nullableText,
  resultBytes: z.int().nullable(),
  findings: z.array(z.object({ screen: z.string(), rule: z.string() })),
  seq: z.int(),
  hash: z.string(),
});

export const changeItemSchema = z.object({
  at: z.iso.datetime(),
  action: z.string(),
  subject: z.string(),
  summary: z.string(),
  actorKind: z.string(),
  actorId: nullableText,
  actorName: z.string(),
  connectionId: nullableText,
  agentId: nullableText,
  details: z.unknown(),
  seq: z.int(),
  hash: z.string(),
});

export type CallItem = z.infer<typeof callItemSchema>;
export type ChangeItem = z.infer<typeof changeItemSchema>;

// An entry that was tampered with must still be readable.
function parseOrKeep(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return text;
  }
}

export function toCallItem({ seq, hash, ...call }: LoggedCall): CallItem {
  const findings = parseOrKeep(call.findings);
  return {
    ...call,
    at: call.at.toJSON(),
    status: call.status as CallStatus,
    arguments: parseOrKeep(call.arguments),
    findings: Array.isArray(findings) ? findings : [],
    seq,
    hash,
  };
}

export const toChangeItem = ({ seq, hash, ...change }: Change): ChangeItem => ({
  ...change,
  at: change.at.toJSON(),
  details: parseOrKeep(change.details),
  seq: Number(seq),
  hash,
});
