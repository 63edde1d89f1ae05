import { finishClaim, releaseClaim } from '@/lib/approvals/claim-approval';
import type { Subject } from '@/lib/approvals/open-approval';
import type { Verdict } from '@/lib/policy/classifier/verdict';
import { type Call, cardUrl, type Parts } from './call';
import { pending, running } from './endings';
import { holdEnd } from './hold-for-card';
import type { Ending } from './reply';
import { runCall } from './run-call';

const overtimeMs = 10_000;

/** Runs a call that has claimed its approval, and notes on the card how it ended. */
export async function runApproved(parts: Parts, call: Call, subject: Subject, verdict: Verdict): Promise<Ending> {
  const { db, log } = parts;
  const { cancelled } = call.caller.presence;
  const { id: callId, approvalId = '' } = call.record;

  const stop = new AbortController();
  const passOnCancel = () => stop.abort();
  cancelled.addEventListener('abort', passOnCancel);
  // A call that still waits for its server by then is not running, and must not leave after the client has given up.
  const timeIsUp = () => {
    cancelled.removeEventListener('abort', passOnCancel);
    if (call.sent) call.answerEarly(running(callId));
    else stop.abort('overtime');
  };
  const overtime = setTimeout(timeIsUp, Math.max(holdEnd(call, subject) - Date.now(), 0) + overtimeMs);

  try {
    const ending = await runCall(parts, call, subject, verdict, stop.signal);
    const noting = call.sent ? finishClaim(db, callId, ending.status) : releaseClaim(db, callId);
    await noting.catch((err) => log.error({ err, callId }, 'cannot note on its card how a call ended'));
    return stop.signal.reason === 'overtime' ? pending(approvalId, cardUrl(parts, approvalId), true) : ending;
  } finally {
    clearTimeout(overtime);
  }
}
