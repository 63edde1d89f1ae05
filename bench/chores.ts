import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { bin } from '@/e2e/support/gatehouse';
import { connect, percentile, runLoad } from './support/load';
import { instantTransport, startShipped } from './support/targets';

// What the other benchmarks leave out, through the API, the CLI and the bridge: at a usual size, then at ten times that.

const { gatehouse, targetFor } = await startShipped();
const rows: Record<string, string[]> = {};

async function time(name: string, size: number, work: () => Promise<unknown>, rounds = 1) {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  rows[name] = [...(rows[name] ?? []), `${size.toLocaleString('en')}: ${percentile(times, 0.5).toFixed(1)} ms`];
}

const cli = (...args: string[]) =>
  promisify(execFile)(process.execPath, [bin, ...args], { env: gatehouse.env as NodeJS.ProcessEnv });

async function importConfig(servers: number) {
  const entries = Array.from({ length: servers }, (_, index) => [
    `server ${index}`,
    { command: 'npx', args: ['-y', `server-${index}`], env: { REGION: 'eu' } },
  ]);
  const text = JSON.stringify({ mcpServers: Object.fromEntries(entries) }, null, 2);
  await time('import preview, servers', servers, () => gatehouse.api('POST', '/import/preview', { text }), 5);
}

async function pickAndSearch(tools: number) {
  const id = `tools-${tools}`;
  await time('connect and list, tools', tools, () =>
    gatehouse.api('POST', '/connections', { id, transport: instantTransport(tools), maxTools: tools }),
  );
  const surface = await gatehouse.api('GET', `/connections/${id}/surface`);
  const allowedToolNames = surface.tools.map(({ remoteName }: { remoteName: string }) => remoteName);
  await time('save grants, tools', tools, () =>
    gatehouse.api('PUT', `/connections/${id}/grants`, { allowedToolNames }),
  );
  const client = await connect(await targetFor(id, { toolMode: 'search', connectionIds: [id] }), 'legacy');
  async function search() {
    const { text } = await client.request('tools/call', {
      name: 'gatehouse_search_tools',
      arguments: { query: 'remove an order' },
    });
    if (!text.includes('delete_order')) throw new Error('The search missed.');
  }
  await time('first search, tools', tools, search);
  await time('later searches, tools', tools, search, 20);
  await client.close();
}

let logged = 0;
async function readTheLog(calls: number) {
  const target = await targetFor('stdio');
  while (logged < calls)
    logged += (await runLoad(target, { era: 'legacy', tool: 'get_small', clients: 16, seconds: 0.25 })).calls;
  await time('export as CSV, calls', logged, () => gatehouse.api('GET', '/export/calls?format=csv'));
  await time('gatehouse audit verify, calls', logged, () => cli('audit', 'verify'));
  await time('gatehouse backup, calls', logged, () => cli('backup', join(gatehouse.storage.dataDir, 'bench.backup')));
}

async function bridge() {
  const { key } = await gatehouse.addAgent({ connectionIds: ['stdio'] });
  const client = new Client({ name: 'bench', version: '1' });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'bridge', `${gatehouse.url}/mcp`],
    env: { GATEHOUSE_AGENT_KEY: key },
  });
  await time('bridge, start to initialized', 1, () => client.connect(transport));
  for (const [tool, bytes] of [
    ['get_small', 100],
    ['get_large', 32_768],
  ] as const) {
    const call = async () => {
      if ((await client.callTool({ name: `mcp__stdio__${tool}`, arguments: { order: '1' } })).isError)
        throw new Error('The call failed.');
    };
    await time('a call through the bridge, bytes', bytes, call, 1000);
  }
  await client.close();
}

try {
  for (const calls of [20_000, 200_000]) await readTheLog(calls);
  for (const servers of [20, 200]) await importConfig(servers);
  for (const tools of [100, 1000, 5000]) await pickAndSearch(tools);
  await bridge();
} finally {
  await gatehouse.close();
}
console.table(rows);
