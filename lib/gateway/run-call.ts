import { randomUUID } from 'node:crypto';
import type { Subject } from '@/lib/approvals/open-approval';
import type { Verdict } from '@/lib/policy/classifier/verdict';
import { envelop } from '@/lib/policy/results/envelope';
import type { Answer } from '@/lib/policy/results/payload';
import { prepareResult } from '@/lib/policy/results/prepare-result';
import type { StopSignal } from '@/lib/upstream/dispatch';
import { bindingOf, recheckAccess } from './access';
import type { Call, Parts } from './call';
import { isRead } from './check-call';
import { lost, notRun, withheld } from './endings';
import type { Ending } from './reply';

export const withheldUrl = ({ publicUrl }: Parts, callId: string) => `${publicUrl}/screens/withheld/${callId}`;

/** Dispatches a call that is on record, then screens and envelops the answer. `stop` cancels it at the server. */
export async function runCall(
  parts: Parts,
  call: Call,
  subject: Subject,
  verdict: Verdict,
  stop: StopSignal,
): Promise<Ending> {
  const { caller } = call;
  const objection = () => {
    const access = recheckAccess(parts.view.current(), bindingOf(subject));
    return caller.presence.gone ? 'cancelled' : typeof access === 'string' ? access : undefined;
  };

  const dispatch = await parts.catalog.dispatch(subject.tool, caller.agentId, {
    arguments: call.args,
    signal: stop,
    onProgress: caller.onProgress,
    stillAllowed() {
      if (objection()) return false;
      call.sent = true;
      return true;
    },
  });
  if (dispatch.kind === 'lost') return lost(dispatch);
  if (dispatch.kind !== 'not-sent') return deliver(parts, call, subject, verdict, dispatch);
  call.sent = false;
  if (dispatch.reason === 'no-longer-allowed') return notRun(objection() ?? 'connection-connecting');
  return notRun(dispatch.reason, dispatch.detail);
}

async function deliver(
  parts: Parts,
  { record, args }: Call,
  subject: Subject,
  verdict: Verdict,
  answer: Answer,
): Promise<Ending> {
  const { toolId, publishedName, remoteName, connectionId } = subject.tool;
  // The screens as they are now: a token may have been refreshed, or a pattern added, while the call ran.
  const { label, screens, limits } = parts.view.latest().connections.get(connectionId) ?? subject.connection;
  const source = { connectionId, label, toolId, publishedName, remoteName };
  const prepared = prepareResult({ answer, screens, source, args, maxImageBytes: limits.maxImageBytes });
  const { payload, findings } = prepared;
  const { id: callId, agentId } = record;
  const enveloped =
    prepared.kind === 'passed'
      ? envelop({ payload, source, callId, offset: 0, maxResultBytes: limits.maxResultBytes, uuid: randomUUID() })
      : undefined;

  const keepOriginal = prepared.original !== undefined && !isRead(subject.tool, verdict);
  const approved = record.approvalId !== undefined;
  let kept = true;
  if (enveloped?.nextOffset !== null || keepOriginal || approved) {
    await parts.approvals.results
      .keep({ callId, agentId, connectionId, toolId, prepared, keepOriginal, approved })
      .catch((err) => {
        kept = false;
        parts.log.error({ err, callId }, 'cannot keep a result');
      });
  }

  const resultBytes = payload.images.reduce((sum, { data }) => sum + data.length, Buffer.byteLength(payload.text));
  if (enveloped)
    return { status: 'ran', reason: payload.isError ? 'tool-error' : undefined, enveloped, resultBytes, findings };
  const screen = prepared.kind === 'withheld' ? prepared.screen : '';
  return { ...withheld(callId, screen, kept ? withheldUrl(parts, callId) : undefined), resultBytes, findings };
}
