import type { CallStatus, Outcome } from '@/lib/policy/outcome';
import type { Enveloped } from '@/lib/policy/results/envelope';
import type { Finding } from '@/lib/policy/results/finding';
import type { ContentBlock } from '@/lib/policy/results/payload';

/** How a call ended. It carries either Gatehouse's own words or an envelope, so a server's words cannot leave bare. */
export type Ending = {
  status: CallStatus;
  reason?: string;
  /** When the outcome is about another call than this one. */
  callId?: string;
  retryAfterSeconds?: number;
  resultBytes?: number;
  findings?: Finding[];
} & ({ words: string } | { status: 'ran'; enveloped: Enveloped });

export const outcomeKey = 'gatehouse/outcome';

export type Reply = {
  content: ContentBlock[];
  isError: boolean;
  _meta: { [outcomeKey]: Outcome };
};

export function toReply(ending: Ending, call: { id: string; approvalId?: string }): Reply {
  const { status, reason, callId = call.id, retryAfterSeconds } = ending;
  const _meta = { [outcomeKey]: { status, callId, reason, approvalId: call.approvalId, retryAfterSeconds } };
  return 'enveloped' in ending
    ? { content: ending.enveloped.content, isError: ending.enveloped.isError, _meta }
    : { content: [{ type: 'text', text: ending.words }], isError: status !== 'ran', _meta };
}
