import { type CallRefusal, callRefusalWording } from '@/lib/policy/admission/call-refusals';
import type { Dispatch, LostReason } from '@/lib/upstream/dispatch';
import type { Ending } from './reply';

const undelivered: CallRefusal[] = ['connection-connecting', 'connection-down', 'connection-needs-sign-in'];

const toCollect = (callId: string) => `call gatehouse_fetch_result with ${JSON.stringify({ callId })}`;

export function notRun(reason: CallRefusal, detail?: string): Ending {
  const { cause, remedy } = callRefusalWording[reason];
  const status = undelivered.includes(reason) ? 'failed' : 'refused';
  const why = [cause, detail, remedy].filter(Boolean).join(' ');
  return {
    status,
    reason,
    words: `Not run (${status}: ${reason}). ${why} Pass this cause on to the user rather than guess at one.`,
  };
}

export const pending = (approvalId: string, url: string, approved: boolean, repeats = false): Ending => ({
  status: 'pending',
  words: [
    `Not run (pending). This call ${approved ? 'is approved but has not been sent yet' : "still waits for a person's approval"}: ${url}`,
    ...(repeats ? ['An identical call was already approved and sent, so this would run it a second time.'] : []),
    'Give the user that link, and hold any work that depends on this call.',
    `Then call gatehouse_resume with ${JSON.stringify({ approvalId })}, or repeat the same call.`,
  ].join('\n'),
});

export const declined = (note: string | null): Ending => ({
  status: 'declined',
  words: `Not run (declined). A person declined this call. Do not repeat it or try another way to the same end.${note ? `\nTheir note: ${note}` : ''}`,
});

export const duplicate = (callId: string): Ending => ({
  status: 'duplicate',
  callId,
  words: `Already run (duplicate). An identical call took the approval, which is good for one run. For its result, ${toCollect(callId)}.`,
});

export const running = (callId: string): Ending => ({
  status: 'running',
  callId,
  words: `Still running. The call was approved and sent, so do not repeat it. For its result, ${toCollect(callId)}.`,
});

export function withheld(callId: string, screen: string, url: string | undefined): Ending {
  const next = url
    ? `An owner can read and release it at ${url}; after that, ${toCollect(callId)}.`
    : 'It is not kept for an owner to release.';
  return {
    status: 'withheld',
    reason: screen,
    callId,
    words: `The call did run, so do not repeat it, but its result was withheld by the ${screen} screen. ${next} Tell the user, and carry on.`,
  };
}

const lostCauses: Record<LostReason, string> = {
  timeout: 'the server did not answer in time',
  cancelled: 'it was cancelled before the server answered',
  'connection-lost': 'the connection was lost before the server answered',
  'answer-too-large': "the server's answer was over the size limit",
  'answer-unusable': "the server's answer could not be read",
  'input-not-supported': 'the server asked for further input, which Gatehouse does not support',
};

export const lost = ({ reason, detail }: Omit<Extract<Dispatch, { kind: 'lost' }>, 'kind'>): Ending => ({
  status: 'unknown',
  reason,
  words: `Outcome unknown. The call was sent, but ${lostCauses[reason]}.${detail ? ` ${detail}` : ''} It may have run: check its effect before you repeat it.`,
});

/** For whoever asks after an approved call whose answer was lost. */
export const unanswered = (callId: string): Ending => ({
  status: 'unknown',
  reason: 'answer-lost',
  callId,
  words:
    'Outcome unknown. The approved call was sent once, and no usable answer came. It may have run: check its effect before you repeat it.',
});
