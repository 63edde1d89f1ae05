// node scripted.mjs <script.json> [--transport stdio|http|sse] [--port N]. The script's fields are in scripted-server.ts.
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { listen } from './listen.mjs';
import { port, script, transport } from './script.mjs';
import { serve, sse, streamable } from './sessions.mjs';

if (transport === 'stdio') await serve(new StdioServerTransport());
else {
  listen(port, transport === 'sse' ? '/sse' : '/mcp', (req, res) => {
    const required = Object.entries(script().requireHeaders ?? {});
    if (required.some(([name, value]) => req.headers[name.toLowerCase()] !== value)) return res.writeHead(401).end();
    return transport === 'sse' ? sse(req, res) : streamable(req, res);
  });
}
