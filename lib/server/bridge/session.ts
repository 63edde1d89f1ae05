import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { Fault } from '@/lib/policy/fault';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { send } from './request';

/** A message, and its text. The text is what travels on: parsing it would round an integer beyond 2^53. */
export interface Line {
  text: string;
  id?: unknown;
  method?: unknown;
  params: JsonObject;
  result?: unknown;
  error?: unknown;
}

export function readLine(text: string): Line | undefined {
  try {
    const message: unknown = JSON.parse(text);
    if (!isJsonObject(message) || message.jsonrpc !== '2.0') return undefined;
    return { ...message, text, params: isJsonObject(message.params) ? message.params : {} };
  } catch {
    return undefined;
  }
}

const headerValue = (value: string) =>
  /^[!-~]+$/.test(value) && !value.startsWith('=?base64?')
    ? value
    : `=?base64?${Buffer.from(value).toString('base64')}?=`;

/** From 2026-07-28 on, each request names its protocol version. */
export function ownVersion({ params }: Line): string | undefined {
  const version = isJsonObject(params._meta) && params._meta['io.modelcontextprotocol/protocolVersion'];
  return typeof version === 'string' ? version : undefined;
}

function mirroredHeaders(line: Line): OutgoingHttpHeaders {
  const { method, params } = line;
  const version = ownVersion(line);
  if (!version) return {};
  const name = params.name ?? params.uri ?? params.taskId;
  return {
    'mcp-protocol-version': headerValue(version),
    'mcp-method': headerValue(String(method)),
    ...(typeof name === 'string' && { 'mcp-name': headerValue(name) }),
  };
}

export const isKeyRefusal = (error: unknown): error is Fault =>
  error instanceof Fault && error.code === 'unauthenticated';

export type Session = ReturnType<typeof createSession>;

/** Carries the key and, for clients of the 2025 revisions, the session. */
export function createSession(url: URL, key: string, closing: AbortSignal) {
  const shared: OutgoingHttpHeaders = {
    authorization: `Bearer ${key}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  };
  let wasUp = false;

  return {
    agreeOn(version: string) {
      shared['mcp-protocol-version'] = headerValue(version);
    },
    /** Posts a line, or without one opens the stream of notifications. Gatehouse's sessions outlive its restarts. */
    async open(line: Line | undefined, signal: AbortSignal, waitOutRestart = true): Promise<IncomingMessage> {
      const headers = { ...shared, ...(line && mirroredHeaders(line)) };
      const response = await send({
        url,
        headers,
        body: line?.text,
        signal,
        wasUp,
        patient: () => waitOutRestart && !closing.aborted,
      });
      wasUp = true;
      if (response.statusCode === 401) {
        response.resume();
        throw new Fault(
          'unauthenticated',
          'Gatehouse refused the key in GATEHOUSE_AGENT_KEY: it is mistyped, replaced or revoked. Make a new one on the Agents page.',
        );
      }
      if (response.headers['mcp-session-id']) shared['mcp-session-id'] = response.headers['mcp-session-id'];
      return response;
    },
  };
}
