import type { IncomingMessage, ServerResponse } from 'node:http';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { readJson } from '@/lib/gateway/read-json';
import { toolListJson } from '@/lib/gateway/tool-list';
import type { Identity } from '@/lib/identity/identity';
import { type CallRefusal, callRefusalWording } from '@/lib/policy/admission/call-refusals';
import { Fault, faultStatus } from '@/lib/policy/fault';
import { fitsDepth, isJsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import { createAgentChannels } from './agent-channels';
import { asDirectRequest } from './direct-request';
import type { Endpoint } from './exchange';
import { sendMessage, serveCall, serveList } from './serve-direct';
import { newSessionId } from './sessions';

const serverError = -32000;

function refuse(response: ServerResponse, status: number, message: string, code: number = serverError): void {
  sendMessage(response, status, JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message } }));
}

function refuseFor(response: ServerResponse, status: number, reason: CallRefusal): void {
  const { cause, remedy } = callRefusalWording[reason];
  refuse(response, status, `${cause} ${remedy}`);
}

/** `/mcp`: Streamable HTTP for protocol 2026-07-28 and the 2025 revisions. */
export function createMcpEndpoint(endpoint: Endpoint, identity: Identity) {
  const { view, cancellations } = endpoint;
  const channels = createAgentChannels(endpoint);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method } = request;
    // An untrusted snapshot may still say who asks, so that they can be told why they are refused.
    const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    const found = bearer ? identity.agent(bearer, view.latest()) : undefined;
    const agentId = (found instanceof Promise ? await found : found)?.id;
    if (!agentId) {
      response.setHeader('www-authenticate', identity.challenge(headers.host));
      return refuse(
        response,
        401,
        'Send an agent\'s key as "Authorization: Bearer <key>". This one is missing, wrong or revoked.',
      );
    }
    const listens = method === 'GET' && headers.accept?.includes('text/event-stream') && !isModern(request);
    if (method !== 'POST' && !listens) {
      response.setHeader('allow', 'GET, POST');
      return refuse(response, 405, 'Method not allowed.');
    }

    let body: Awaited<ReturnType<typeof readJson>>;
    try {
      body = await readJson(request, limits.requestBytes);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return refuse(
        response,
        faultStatus[error.code],
        error.message,
        error.code === 'too-large' ? serverError : ProtocolErrorCode.ParseError,
      );
    }
    const message = body.value;
    const sender = { agentId, sessionId: String(headers['mcp-session-id'] ?? ''), source: body.text };
    const direct = asDirectRequest(message, headers);
    if (direct?.method === 'tools/call') return serveCall(endpoint, response, direct, sender);

    // A call that is only somewhat too deep goes on, to be refused and logged as a call. The SDK would overflow on more.
    if (!fitsDepth(message, 4 * limits.argumentDepth)) return refuseFor(response, 400, 'arguments-too-deep');

    for (const each of [message].flat()) {
      if (!isJsonObject(each) || !isJsonObject(each.params)) continue;
      const { requestId, capabilities } = each.params;
      if (each.method === 'initialize') response.setHeader('mcp-session-id', newSessionId(capabilities));
      if (
        each.method === 'notifications/cancelled' &&
        (typeof requestId === 'string' || typeof requestId === 'number')
      ) {
        await cancellations.cancel({ ...sender, requestId });
      }
    }

    const snapshot = view.current();
    const agent = snapshot?.agents.get(agentId);
    if (!snapshot || !agent) {
      return snapshot ? refuseFor(response, 401, 'agent-revoked') : refuseFor(response, 503, 'database-unavailable');
    }
    if (direct) return serveList(response, direct, toolListJson(snapshot, agent));
    const visit = { ...sender, snapshot, agent, message };
    if (listens) return channels.listen(response, visit);
    if (message === undefined) return refuse(response, 400, 'The request has no body.', ProtocolErrorCode.ParseError);
    return channels.serve(request, response, visit);
  }

  return { serve, close: channels.close };
}

const isModern = ({ headers }: IncomingMessage) => String(headers['mcp-protocol-version'] ?? '') >= '2026';
