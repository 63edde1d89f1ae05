import { setTimeout as sleep } from 'node:timers/promises';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { tool } from '@/e2e/support/servers/scripted-server';

const text = (words: string) => ({ type: 'text', text: words });
const saying = (words: string) => () => ({ content: [text(words)] });
const failing = () => ({ content: [text('That did not work.')], isError: true });
const image = {
  type: 'image',
  mimeType: 'image/gif',
  data: Buffer.from('47494638396101000100800000000000ffffff2c00000000010001000002024401003b', 'hex').toString('base64'),
};

const richSchema = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object',
  $defs: { address: { $anchor: 'place', type: 'object', properties: { town: { type: 'string' } } } },
  properties: { depot: { $ref: '#/$defs/address' }, shelf: { type: 'string' }, bin: { type: 'string' } },
  allOf: [{ anyOf: [{ required: ['shelf'] }, { required: ['bin'] }] }],
  if: { required: ['depot'] },
  // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
  then: { required: ['shelf'] },
  else: { required: ['bin'] },
  additionalProperties: false,
};

/** A real MCP server with the tools that the suite's server scenarios call. */
export function createSuiteUpstream() {
  // Only an owner adds a tool, so the one change that a server can make to an agent's list is to take one away.
  const spares = Array.from({ length: 40 }, (_, index) => `spare_${index}`);
  const answers = {
    test_simple_text: saying('Some text.'),
    test_image_content: () => ({ content: [image] }),
    test_error_handling: failing,
    test_streaming_elicitation: saying('Nothing to ask.'),
    test_logging_tool: saying('Nothing to log.'),
    json_schema_2020_12_tool: saying('In stock.'),
    async test_tool_with_progress({ _meta: { progressToken } }, { notify }) {
      for (const progress of [0, 50, 100]) {
        await notify({ method: 'notifications/progress', params: { progressToken, progress, total: 100 } });
        await sleep(10);
      }
      return { content: [text('Done.')] };
    },
    test_trigger_tool_change() {
      spares.pop();
      handler.notify.toolsChanged();
      return { content: [text('One tool fewer.')] };
    },
    greet: saying('Hello.'),
    slow_compute: saying('Computed.'),
    confirm_delete: saying('Deleted.'),
    failing_job: failing,
    protocol_error_job: () => Promise.reject(new Error('The job broke.')),
  };
  const describe = (name: string) => tool(name, name.startsWith('json_schema') ? { inputSchema: richSchema } : {});

  const handler = createMcpHandler(() => {
    const server = new Server({ name: 'suite', version: '1.0.0' }, { capabilities: { tools: { listChanged: true } } });
    server.setRequestHandler('tools/list', () => ({ tools: [...Object.keys(answers), ...spares].map(describe) }));
    server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => answers[params.name](params, mcpReq));
    return server;
  });
  return toNodeHandler(handler);
}
