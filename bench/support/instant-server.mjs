// An MCP server that answers at once: over stdio, or over HTTP when PORT is set. TOOLS is how many tools it offers.
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';

const sentence =
  'The order left the warehouse on Tuesday morning, and the carrier expects to deliver it within 3 days.\n';
const texts = {
  get_small: sentence.slice(0, 90),
  get_large: sentence.repeat(330).slice(0, 32 * 1024 - 10),
  delete_order: 'Done.',
};
const inputSchema = {
  type: 'object',
  properties: { order: { type: 'string', description: 'The number of the order, as printed on the invoice.' } },
  required: ['order'],
};
const names = Array.from(
  { length: Number(process.env.TOOLS ?? 10) },
  (_, index) => Object.keys(texts)[index] ?? `get_report_${index}`,
);
const tools = names.map((name) => ({
  name,
  inputSchema,
  description: `${name.replaceAll('_', ' ')}. ${sentence.repeat(3)}`,
}));

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'instant', version: '1' },
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools }),
  'tools/call': ({ name, arguments: { order } }) => ({
    content: [
      {
        type: 'text',
        text: `${name === 'delete_order' ? performance.timeOrigin + performance.now() : ''}<${order}>${texts[name] ?? texts.get_small}`,
      },
    ],
  }),
};

function answer(json) {
  const { id, method, params } = JSON.parse(json);
  if (id === undefined || !method) return undefined;
  const outcome = methods[method]
    ? { result: methods[method](params) }
    : { error: { code: -32601, message: 'Method not found' } };
  return JSON.stringify({ jsonrpc: '2.0', id, ...outcome });
}

if (process.env.PORT) {
  createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    let body = '';
    request
      .setEncoding('utf8')
      .on('data', (chunk) => (body += chunk))
      .on('end', () => {
        const json = answer(body);
        response.statusCode = json ? 200 : 202;
        response.setHeader('content-type', 'application/json').end(json);
      });
  }).listen(Number(process.env.PORT), '127.0.0.1');
} else {
  createInterface({ input: process.stdin }).on('line', (line) => {
    const json = answer(line);
    if (json) process.stdout.write(`${json}\n`);
  });
}
