import { Client } from 'undici';

export type Era = 'legacy' | 'modern';

/** Something that serves MCP over HTTP, in front of the instant server. */
export interface Target {
  url: string;
  headers?: Record<string, string>;
  /** What it puts before a tool's name. */
  prefix?: string;
}

interface Answer {
  status: number;
  sessionId: string | undefined;
  text: string;
}

const versions = { legacy: '2025-11-25', modern: '2026-07-28' };
const clientInfo = { name: 'bench', version: '1' };
const envelope = {
  'io.modelcontextprotocol/protocolVersion': versions.modern,
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': clientInfo,
};
let nextId = 0;

/** One client on one connection, with as little work of its own as will do: it shares the cores with what it measures. */
export async function connect(target: Target, era: Era, sessionId?: string) {
  const client = new Client(target.url);
  const headers: Record<string, string> = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    ...target.headers,
  };

  const post = (message: object, extra?: Record<string, string>) =>
    new Promise<Answer>((resolve, reject) => {
      const chunks: Buffer[] = [];
      const answer: Answer = { status: 0, sessionId: undefined, text: '' };
      client.dispatch(
        {
          path: '/mcp',
          method: 'POST',
          headers: extra ? { ...headers, ...extra } : headers,
          body: JSON.stringify({ jsonrpc: '2.0', ...message }),
        },
        {
          onRequestStart() {},
          onResponseStart: (_, status, { 'mcp-session-id': id }) =>
            void Object.assign(answer, { status, sessionId: id }),
          onResponseData: (_, chunk) => void chunks.push(chunk),
          onResponseEnd: () => resolve({ ...answer, text: Buffer.concat(chunks).toString() }),
          onResponseError: (_, error) => reject(error),
        },
      );
    });

  if (era === 'legacy' && !sessionId) {
    const params = { protocolVersion: versions.legacy, capabilities: {}, clientInfo };
    sessionId = (await post({ id: ++nextId, method: 'initialize', params })).sessionId;
    await post({ method: 'notifications/initialized' }, sessionId ? { 'mcp-session-id': sessionId } : {});
  }
  Object.assign(headers, { 'mcp-protocol-version': versions[era] }, sessionId && { 'mcp-session-id': sessionId });

  function request(method: string, params: { name?: string; arguments?: object } = {}) {
    if (era === 'legacy') return post({ id: ++nextId, method, params });
    const standard = { 'mcp-method': method, ...(params.name && { 'mcp-name': params.name }) };
    return post({ id: ++nextId, method, params: { ...params, _meta: envelope } }, standard);
  }

  /** Throws unless the answer is this very call's, whole and not an error. Gives its text. */
  async function call(tool: string, order = String(++nextId).padStart(8, '0')): Promise<string> {
    const { status, text } = await request('tools/call', { name: (target.prefix ?? '') + tool, arguments: { order } });
    const { result } = JSON.parse(text.startsWith('{') ? text : text.slice(text.lastIndexOf('data: {') + 6));
    const given: string = result?.content?.[0]?.text ?? '';
    if (
      status !== 200 ||
      result?.isError ||
      !given.includes(`<${order}>`) ||
      (tool === 'get_large' && given.length < 32 * 1024)
    ) {
      throw new Error(`A wrong answer from ${target.url}: ${status} ${text.slice(0, 300)}`);
    }
    return given;
  }

  return { sessionId, request, call, close: () => client.destroy() };
}

export const percentile = (values: number[], share: number): number =>
  Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;

export interface Load {
  era: Era;
  tool: string;
  clients: number;
  seconds: number;
  /** All clients use one session. Some proxies start a server for each, and are faster so. */
  shareSession?: boolean;
}

/** Each client makes its next call as soon as it has checked the last. */
export async function runLoad(target: Target, { era, tool, clients: count, seconds, shareSession }: Load) {
  const first = await connect(target, era);
  const others = Array.from({ length: count - 1 }, () =>
    connect(target, era, shareSession ? first.sessionId : undefined),
  );
  const clients = [first, ...(await Promise.all(others))];
  const times: number[] = [];
  const start = performance.now();
  try {
    await Promise.all(
      clients.map(async (client) => {
        for (let now = performance.now(); now < start + seconds * 1000;) {
          await client.call(tool);
          const before = now;
          now = performance.now();
          times.push(now - before);
        }
      }),
    );
    return {
      calls: times.length,
      perSecond: times.length / ((performance.now() - start) / 1000),
      medianMs: percentile(times, 0.5),
    };
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
}
