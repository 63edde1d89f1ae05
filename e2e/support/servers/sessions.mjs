// The scripted server on @modelcontextprotocol/sdk, and its two HTTP transports.
import { randomUUID } from 'node:crypto';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { ListToolsRequestSchema, ResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { callTool, listTools, onChange, record, script } from './script.mjs';

export async function serve(transport) {
  const server = new Server(
    { name: 'scripted', version: '1.0.0' },
    { capabilities: { tools: { listChanged: true } }, instructions: script().instructions },
  );
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => listTools(params));
  // The fallback's results are not validated, so a script can return a malformed one.
  server.fallbackRequestHandler = ({ method, params }, { signal, sendNotification, sendRequest }) => {
    if (method !== 'tools/call') throw Object.assign(new Error('Method not found'), { code: -32601 });
    return callTool(params, { signal, notify: sendNotification, ask: (request) => sendRequest(request, ResultSchema) });
  };
  onChange(() => server.sendToolListChanged().catch(() => {}));
  await server.connect(transport);
}

const sessions = new Map();

export async function streamable(req, res) {
  const id = req.headers['mcp-session-id'];
  if (req.method === 'GET' && script().noStream) return res.writeHead(405).end();
  if (req.method === 'DELETE') record('session-ended');
  if (id) {
    const session = sessions.get(id);
    if (!session || session.generation !== script().generation) return res.writeHead(404).end('Session not found');
    return session.transport.handleRequest(req, res);
  }
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    enableJsonResponse: script().json,
    onsessioninitialized: (sessionId) => sessions.set(sessionId, { transport, generation: script().generation }),
  });
  await serve(transport);
  await transport.handleRequest(req, res);
}

export async function sse(req, res) {
  if (req.method === 'GET') {
    const transport = new SSEServerTransport('/messages', res);
    sessions.set(transport.sessionId, transport);
    return serve(transport);
  }
  const transport = sessions.get(new URL(req.url, 'http://localhost').searchParams.get('sessionId'));
  return transport ? transport.handlePostMessage(req, res) : res.writeHead(404).end();
}
