import type { CallItem } from '@/lib/operations/activity/items';
import { callRefusalWording, isCallRefusal } from '@/lib/policy/admission/call-refusals';
import type { LostReason } from '@/lib/upstream/dispatch';

export interface Explanation {
  cause: string;
  remedy?: string;
}

const lostCauses = new Map<string, string>(
  Object.entries({
    timeout: 'The server did not answer in time.',
    cancelled: 'The call was cancelled after it was sent.',
    'connection-lost': 'The connection broke before the server answered.',
    'answer-too-large': 'The answer was over the size limit.',
    'answer-unusable': 'The answer could not be read.',
    'input-not-supported': 'The server asked for further input, which Gatehouse cannot give.',
    'gatehouse-stopped': 'Gatehouse stopped while the call was under way.',
  } satisfies Record<LostReason | 'gatehouse-stopped', string>),
);

/** Why a call ended as it did, and what to do about it. A call that simply ran needs no explaining. */
export function explainOutcome({ status, reason }: Pick<CallItem, 'status' | 'reason'>): Explanation | undefined {
  switch (status) {
    case 'ran':
      return reason === 'tool-error'
        ? { cause: 'The server answered with an error.', remedy: 'The agent got its text. Results are not logged.' }
        : undefined;
    case 'refused':
    case 'failed':
      return reason && isCallRefusal(reason)
        ? callRefusalWording[reason]
        : { cause: 'Gatehouse did not send the call.' };
    case 'pending':
      return reason === 'cancelled'
        ? { cause: 'The agent stopped waiting for its card.', remedy: 'It did not run. The agent can ask again.' }
        : {
            cause: 'Its card had not been decided yet.',
            remedy: 'It did not run. Once the card is approved, it runs when the agent asks again, as a new call.',
          };
    case 'declined':
      return {
        cause: 'A person declined its card.',
        remedy: 'It did not run, and the agent was told not to repeat it.',
      };
    case 'duplicate':
      return { cause: 'An identical call took the approval.', remedy: 'That call ran, so this one was not sent.' };
    case 'running':
      return { cause: 'An approved call was still going.', remedy: 'The agent was told to collect its result later.' };
    case 'withheld':
      return {
        cause: `The ${reason} screen stopped its result.`,
        remedy: 'The call did run. For 7 days an owner can read the result and release it.',
      };
    case 'unknown':
      return {
        cause: lostCauses.get(reason ?? '') ?? 'No usable answer came.',
        remedy: 'It may have run. Check its effect at the server before it is repeated.',
      };
  }
}
