// The scripted server for protocol 2026-07-28 alone: node modern.mjs <script.json> [--transport stdio|http] [--port N]
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { listen } from './listen.mjs';
import { callTool, listTools, onChange, port, transport } from './script.mjs';

function createServer() {
  const server = new Server({ name: 'modern', version: '1.0.0' }, { capabilities: { tools: { listChanged: true } } });
  server.setRequestHandler('tools/list', ({ params }) => listTools(params));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => callTool(params, mcpReq));
  if (transport === 'stdio') onChange(() => server.sendToolListChanged().catch(() => {}));
  return server;
}

if (transport === 'stdio') serveStdio(createServer, { legacy: 'reject' });
else {
  const handler = createMcpHandler(createServer, { legacy: 'reject' });
  onChange(() => handler.notify.toolsChanged());
  listen(port, '/mcp', toNodeHandler(handler));
}
