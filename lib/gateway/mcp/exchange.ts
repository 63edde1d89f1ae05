import { randomUUID } from 'node:crypto';
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import type { Calls } from '@/lib/gateway/answer-call';
import { type Caller, cardUrl, type Parts } from '@/lib/gateway/call';
import { ownListings } from '@/lib/gateway/own-tools';
import type { Presence } from '@/lib/gateway/presence';
import { outcomeKey } from '@/lib/gateway/reply';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { type Cancellations, canOpenLinks, sessionOpensLinks } from './sessions';
import { declaresTasks, newTask } from './tasks';

/** One `tools/call`, whichever way it came in. */
export interface Exchange {
  agentId: string;
  sessionId: string;
  requestId: string | number;
  modern: boolean;
  name: string;
  args: JsonObject;
  meta: JsonObject;
  /** The client has already been offered this card's link. */
  isRetry: boolean;
  source: string;
  /** To be told when the client's stream closes before the answer. */
  presence: Presence;
  /** Sends a message ahead of the answer. With none, it only opens the stream. */
  send(message?: JsonObject): void;
}

export interface Endpoint extends Parts {
  calls: Calls;
  cancellations: Cancellations;
}

const progressMs = 5000;
const invitation = 'This call waits for approval in Gatehouse. Open its card?';

/** The result of a `tools/call`. A client that can do better than wait is handed a task, or the card's link. */
export async function answerExchange(endpoint: Endpoint, exchange: Exchange): Promise<JsonObject> {
  const { agentId, modern, name, presence, source } = exchange;
  const capabilities = modern ? exchange.meta[CLIENT_CAPABILITIES_META_KEY] : undefined;
  const asTask = isJsonObject(capabilities) && declaresTasks(capabilities);
  const asLink = canOpenLinks(capabilities) && !exchange.isRetry;
  const holdSeconds = asTask || asLink ? 0 : undefined;

  const ticket = modern ? undefined : endpoint.cancellations.watch(exchange);
  const caller: Caller = { agentId, presence, holdSeconds, source, ...reportsTo(exchange) };
  const reply = await endpoint.calls.answer(caller, name, exchange.args);
  if (ticket) endpoint.cancellations.forget(ticket);

  const { status, reason, approvalId } = reply._meta[outcomeKey];
  if (reason === 'unknown-tool' && !hasOwnTool(endpoint, agentId, name)) {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${name.slice(0, 200)}`);
  }
  if (approvalId && asTask && (status === 'pending' || status === 'running')) {
    return { ...(await newTask(endpoint, agentId, approvalId)), _meta: reply._meta };
  }
  if (approvalId && asLink && status === 'pending') {
    // Whatever the client answers decides nothing: its retry only joins the card.
    const card = inputRequired.elicitUrl({ message: invitation, url: cardUrl(endpoint, approvalId) });
    return { ...inputRequired({ inputRequests: { card }, requestState: approvalId }), _meta: reply._meta };
  }
  return reply;
}

/** Gatehouse's own tools can meet an unknown name too, and that does not make them unknown. */
function hasOwnTool({ view }: Endpoint, agentId: string, name: string): boolean {
  return ownListings[view.latest().agents.get(agentId)?.toolMode ?? 'list'].some((tool) => tool.name === name);
}

/** Progress is in Gatehouse's own words, and only ever grows, through the hold and then the run. */
function reportsTo({
  meta: { progressToken },
  send,
  sessionId,
  modern,
}: Exchange): Pick<Caller, 'onHold' | 'onProgress'> {
  let held = 0;
  let last = -1;
  function report(message: string, progress: number, total?: number) {
    if (progressToken === undefined || !(progress > last)) return;
    last = progress;
    send({ method: 'notifications/progress', params: { progressToken, progress, total, message } });
  }

  return {
    onProgress:
      progressToken === undefined
        ? undefined
        : (progress, total) =>
            report('The server is working.', held + progress, total === undefined ? undefined : held + total),
    onHold(url) {
      const waiting = () => report(`Waiting for approval: ${url}`, held++);
      send();
      waiting();
      const timer = progressToken === undefined ? undefined : setInterval(waiting, progressMs);
      const elicitationId = !modern && sessionOpensLinks(sessionId) ? randomUUID() : undefined;
      if (elicitationId)
        send({
          id: elicitationId,
          method: 'elicitation/create',
          params: { mode: 'url', elicitationId, url, message: invitation },
        });
      return () => {
        clearInterval(timer);
        if (elicitationId) send({ method: 'notifications/elicitation/complete', params: { elicitationId } });
      };
    },
  };
}
