import { newCallId } from '@/lib/audit/journal';
import { isDatabaseUnavailable } from '@/lib/db/unavailable';
import { isOwnToolName } from '@/lib/policy/admission/tool-id';
import type { JsonObject } from '@/lib/policy/json';
import type { CallStatus } from '@/lib/policy/outcome';
import type { Call, Caller, Parts } from './call';
import { callTool } from './call-tool';
import { lost, notRun } from './endings';
import { callOwnTool } from './own-tools';
import { type Ending, type Reply, toReply } from './reply';

export type CallListener = (status: CallStatus, durationMs: number) => void;

export interface Calls {
  /** Never rejects, and logs the call however it ends. */
  answer(caller: Caller, name: string, args: JsonObject): Promise<Reply>;
  onCall(listener: CallListener): void;
  /** Calls that have not ended, including any that were answered `running`. */
  readonly unfinished: number;
}

export function createCalls(parts: Parts): Calls {
  const listeners: CallListener[] = [];
  let unfinished = 0;

  function failClosed(call: Call, err: unknown): Ending {
    parts.log.error({ err, callId: call.record.id }, 'a call failed inside Gatehouse');
    if (call.sent) return lost({ reason: 'answer-unusable' });
    return notRun(isDatabaseUnavailable(err) ? 'database-unavailable' : 'internal-error');
  }

  function answer(caller: Caller, name: string, args: JsonObject): Promise<Reply> {
    const started = performance.now();
    const { agentId, via } = caller;
    const agentName = parts.view.latest().agents.get(agentId)?.name ?? '';
    const record: Call['record'] = {
      id: newCallId(),
      at: Date.now(),
      agentId,
      agentName,
      connectionId: null,
      toolId: '',
      arguments: '{}',
      verdict: null,
      category: null,
      approvalId: undefined,
      via,
    };
    unfinished++;
    return new Promise((resolve) => {
      const reply = (ending: Ending) => resolve(toReply(ending, record));
      const call: Call = { caller, name, args, record, sent: false, answerEarly: reply };
      async function end(ending: Ending) {
        const { status, reason, resultBytes } = ending;
        const durationMs = performance.now() - started;
        const findings = ending.findings?.map(({ screen, rule }) => ({ screen, rule }));
        const { approvalId } = record;
        await parts.journal.end(record, { status, reason, approvalId, durationMs, resultBytes, findings });
        unfinished--;
        reply(ending);
        for (const listener of listeners) listener(status, durationMs);
      }
      (isOwnToolName(name) ? callOwnTool : callTool)(parts, call).then(end, (error) => end(failClosed(call, error)));
    });
  }

  return {
    answer,
    onCall: (listener) => void listeners.push(listener),
    get unfinished() {
      return unfinished;
    },
  };
}
