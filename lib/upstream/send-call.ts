import { ProtocolErrorCode } from '@modelcontextprotocol/client';
import type { JsonObject } from '@/lib/policy/json';
import type { Reply } from './channel';
import type { CallRequest, Dispatch, LostReason, NotSentReason, StopSignal } from './dispatch';
import { type Failure, lacksScope } from './failure';
import { mirroredHeaders } from './http/mirrored-inputs';
import type { Supervisor } from './supervisor';

const notSent = (reason: NotSentReason): Dispatch => ({ kind: 'not-sent', reason });

const lost = (reason: LostReason, detail: string): Dispatch => ({ kind: 'lost', reason, detail });

const inputNotSupported = lost(
  'input-not-supported',
  'The server asked for sampling, roots, user input or a further round, which Gatehouse does not support.',
);

const needsScope: Dispatch = {
  kind: 'not-sent',
  reason: 'connection-needs-sign-in',
  detail: "This tool needs more access than was granted; the server's other tools can still be called.",
};

const lostReasons = {
  unusable: 'answer-unusable',
  'too-large': 'answer-too-large',
  broken: 'connection-lost',
  timeout: 'timeout',
  cancelled: 'cancelled',
} as const satisfies Partial<Record<Failure['kind'], LostReason>>;

function readModernReply(reply: Exclude<Reply, Failure>): Dispatch {
  if (reply.kind === 'error') {
    return reply.error.code === ProtocolErrorCode.MissingRequiredClientCapability ? inputNotSupported : reply;
  }
  const { resultType = 'complete' } = reply.result as JsonObject;
  if (resultType === 'complete') return reply;
  if (resultType === 'input_required') return inputNotSupported;
  return lost('answer-unusable', 'The server answered with a kind of result that Gatehouse did not ask for.');
}

/** Waits for `hold`, but no longer than the caller does. */
function waitFor(hold: Promise<void>, ms: number, signal: StopSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    signal?.addEventListener('abort', done);
    void hold.then(done);
  });
}

/** Sends one call. It goes out a second time only when the server provably did not take it, and never a third. */
export async function sendCall(supervisor: Supervisor, call: CallRequest): Promise<Dispatch> {
  const { signal, onProgress } = call;
  const timeoutMs = supervisor.limits.callTimeoutSeconds * 1000;
  let sends = 0;
  let allowed = true;
  const maySend = () => {
    allowed = call.stillAllowed();
    return allowed && sends++ < 2;
  };
  const withdrawn = () => {
    if (signal?.aborted) return notSent('cancelled');
    return notSent(allowed ? 'connection-connecting' : 'no-longer-allowed');
  };

  for (let deadline: number | undefined; ;) {
    if (signal?.aborted) return withdrawn();
    const { hold, current, state } = supervisor;
    if (hold) {
      deadline ??= Date.now() + timeoutMs;
      if (Date.now() >= deadline) return withdrawn();
      await waitFor(hold, deadline - Date.now(), signal);
      continue;
    }
    if (!current) return notSent(`connection-${state.status === 'connected' ? 'connecting' : state.status}`);
    if (!maySend()) return withdrawn();

    const { session } = current;
    const headers = session.mirrorsHeaders ? mirroredHeaders(call) : undefined;
    const params = { name: call.remoteName, arguments: call.arguments, _meta: undefined };
    const options = { timeoutMs, signal, onProgress, headers, mayResend: maySend, onAbandon: undefined };
    const reply = await session.request('tools/call', params, options);
    if (reply === lacksScope) {
      if (await supervisor.seekWiderSignIn(current)) continue;
      return needsScope;
    }
    switch (reply.kind) {
      case 'result':
      case 'error':
        return session.era === 'modern' ? readModernReply(reply) : reply;
      case 'withdrawn':
        if (sends > 2) void current.check();
        return withdrawn();
      case 'session-lost':
        supervisor.drop(current, reply);
        continue;
      case 'unreachable':
      case 'needs-sign-in':
        supervisor.drop(current, reply);
        return notSent(reply.kind === 'unreachable' ? 'connection-down' : 'connection-needs-sign-in');
      default:
        if (reply.kind !== 'cancelled') void current.check();
        return lost(lostReasons[reply.kind], reply.message);
    }
  }
}
