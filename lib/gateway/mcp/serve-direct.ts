import type { ServerResponse } from 'node:http';
import { ProtocolError, ProtocolErrorCode, SERVER_INFO_META_KEY } from '@modelcontextprotocol/server';
import { openEventStream } from '@/lib/gateway/event-stream';
import { Presence } from '@/lib/gateway/presence';
import { serverInfo } from '@/lib/gateway/server-info';
import type { JsonObject } from '@/lib/policy/json';
import type { DirectRequest } from './direct-request';
import { answerExchange, type Endpoint } from './exchange';

export interface Sender {
  agentId: string;
  sessionId: string;
  /** The request's body. */
  source: string;
}

export function sendMessage(response: ServerResponse, status: number, json: string): void {
  response.writeHead(status, ['content-type', 'application/json', 'content-length', Buffer.byteLength(json)]).end(json);
}

const modernFields = {
  resultType: 'complete',
  ttlMs: 0,
  cacheScope: 'private',
  _meta: { [SERVER_INFO_META_KEY]: serverInfo },
};
const modernListEnd = `,${JSON.stringify(modernFields).slice(1)}}`;

export function serveList(response: ServerResponse, { id, modern }: DirectRequest, tools: Buffer): void {
  const start = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":{"tools":`;
  const end = modern ? modernListEnd : '}}';
  response.writeHead(200, {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(start + end) + tools.length,
  });
  response.write(start);
  response.write(tools);
  response.end(end);
}

/** Answers in plain JSON, unless something has to be said before the answer: then in a stream. */
export async function serveCall(
  endpoint: Endpoint,
  response: ServerResponse,
  request: DirectRequest,
  sender: Sender,
): Promise<void> {
  const { id, modern, params, meta } = request;
  const presence = new Presence();
  const left = () => response.writableEnded || presence.closeStream(modern);
  if (response.destroyed) left();
  else response.on('close', left);

  let stream: ((data: string) => void) | undefined;
  let answer: JsonObject;
  try {
    const result = await answerExchange(endpoint, {
      agentId: sender.agentId,
      sessionId: sender.sessionId,
      source: sender.source,
      requestId: id,
      modern,
      name: params.name as string,
      args: (params.arguments ?? {}) as JsonObject,
      meta,
      isRetry: params.requestState !== undefined || params.inputResponses !== undefined,
      presence,
      send(message) {
        if (response.writableEnded) return;
        stream ??= openEventStream(response);
        if (message) stream(JSON.stringify({ jsonrpc: '2.0', ...message }));
      },
    });
    if (modern) {
      result.resultType ??= 'complete';
      (result._meta as JsonObject)[SERVER_INFO_META_KEY] = serverInfo;
    }
    answer = { jsonrpc: '2.0', id, result };
  } catch (err) {
    const known = err instanceof ProtocolError;
    if (!known) endpoint.log.error({ err }, 'cannot answer a call');
    const error = known
      ? { code: err.code, message: err.message }
      : { code: ProtocolErrorCode.InternalError, message: 'Internal error' };
    answer = { jsonrpc: '2.0', id, error };
  }
  if (!stream) return sendMessage(response, 200, JSON.stringify(answer));
  stream(JSON.stringify(answer));
  response.end();
}
