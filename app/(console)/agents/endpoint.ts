import { query } from '@/app/_server/query';
import { consoleRuntime } from '@/lib/server/console-runtime';

export const mcpUrl = () => `${consoleRuntime().publicUrl}/mcp`;

/** What a client's set-up needs. For owners only. */
export const endpoint = async () => ({
  url: mcpUrl(),
  gatehouseCommand: (await query('getGatehouseCommand', {})).command,
});
