import { createRequire } from 'node:module';
import { Client as ModernClient, StreamableHTTPClientTransport as ModernTransport } from '@modelcontextprotocol/client';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as LegacyTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

/** `legacy` is the 1.x SDK on protocol 2025-11-25; `modern` is the 2.x SDK on 2026-07-28. */
export const eras = ['legacy', 'modern'] as const;

export const outcomeOf = (result) => result._meta['gatehouse/outcome'];

export const textOf = (result): string => result.content.flatMap((block) => block.text ?? []).join('\n');

/** What stands inside a result's envelope. */
export const bodyOf = (result): string | undefined =>
  /^<(untrusted-data-[\da-f-]{36})[^\n]*\n([\s\S]*)\n<\/\1>/.exec(textOf(result))?.[2];

/** A real SDK client, connected as an agent. `call` gives the result with its `outcome`, `text` and `body`. */
export async function connectClient(
  { url }: { url: string },
  key: string,
  era: (typeof eras)[number] = 'legacy',
  options = {},
  prepare?,
) {
  const info = { name: 'test-client', version: '1.0.0' };
  const transport = [new URL('/mcp', url), { requestInit: { headers: { authorization: `Bearer ${key}` } } }] as const;
  const client =
    era === 'legacy'
      ? new LegacyClient(info, options)
      : new ModernClient(info, { versionNegotiation: { mode: { pin: '2026-07-28' } }, ...options });
  prepare?.(client);
  await client.connect(era === 'legacy' ? new LegacyTransport(...transport) : new ModernTransport(...transport));
  return {
    client,
    toolNames: async () => (await client.listTools()).tools.map(({ name }) => name),
    async call(name: string, args: object = {}, callOptions?: object) {
      const params = { name, arguments: args };
      const result = await (era === 'legacy'
        ? client.callTool(params, undefined, callOptions)
        : client.callTool(params, callOptions));
      return { ...result, outcome: outcomeOf(result), text: textOf(result), body: bodyOf(result) };
    },
    close: () => client.close(),
  };
}

/** The transport of one of the MCP project's own servers: `memory`, `filesystem` or `everything`. */
export const realServer = (name: string, args: string[] = [], env?: Record<string, string>) => ({
  type: 'stdio',
  command: process.execPath,
  args: [createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`), ...args],
  env,
});
