import type { IncomingHttpHeaders } from 'node:http';
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  PROTOCOL_VERSION_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';

const modernVersion = '2026-07-28';

export interface DirectRequest {
  id: string | number;
  method: 'tools/call' | 'tools/list';
  params: JsonObject;
  meta: JsonObject;
  modern: boolean;
}

const isId = (value: unknown): value is string | number => typeof value === 'string' || Number.isSafeInteger(value);

/**
 * Recognises a plainly well-formed `tools/call` or `tools/list`. The SDK's handler costs several times
 * the rest of a call, so these skip it. It still gets all else, and so words every protocol error.
 */
export function asDirectRequest(message: unknown, headers: IncomingHttpHeaders): DirectRequest | undefined {
  if (!isJsonObject(message) || message.jsonrpc !== '2.0') return undefined;
  const { id, method, params = {} } = message;
  if (!isId(id) || !isJsonObject(params) || (method !== 'tools/call' && method !== 'tools/list')) return undefined;
  const { _meta: meta = {}, name, arguments: args = {}, cursor } = params;
  if (!isJsonObject(meta) || (meta.progressToken !== undefined && !isId(meta.progressToken))) return undefined;
  if (method === 'tools/call' ? typeof name !== 'string' || !isJsonObject(args) : cursor !== undefined)
    return undefined;

  const { accept = '', 'content-type': type = '', 'mcp-protocol-version': version } = headers;
  if (
    !/^application\/json(;|$)/.test(type) ||
    !accept.includes('application/json') ||
    !accept.includes('text/event-stream')
  )
    return undefined;

  const modern = PROTOCOL_VERSION_META_KEY in meta;
  const fits = modern
    ? version === modernVersion &&
      isModernEnvelope(meta) &&
      headers['mcp-method'] === method &&
      headers['mcp-name'] === name
    : version === undefined || (version < modernVersion && SUPPORTED_PROTOCOL_VERSIONS.includes(String(version)));
  return fits ? { id, method, params, meta, modern } : undefined;
}

function isModernEnvelope(meta: JsonObject): boolean {
  const client = meta[CLIENT_INFO_META_KEY];
  return (
    meta[PROTOCOL_VERSION_META_KEY] === modernVersion &&
    isJsonObject(meta[CLIENT_CAPABILITIES_META_KEY]) &&
    (client === undefined ||
      (isJsonObject(client) && typeof client.name === 'string' && typeof client.version === 'string'))
  );
}
