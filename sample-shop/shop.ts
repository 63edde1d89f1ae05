import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { runSql, tables } from './database';
import { tickets } from './tickets';

const answer = (value: unknown) => ({
  content: [
    {
      type: 'text' as const,
      text: JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? String(part) : part)),
    },
  ],
});

const reads = { readOnlyHint: true };

export function createShop(): McpServer {
  const shop = new McpServer({ name: 'gatehouse-sample-shop', title: 'Sample shop (made-up data)', version: '1.0.0' });
  const outbox: object[] = [];
  const schema = Object.entries(tables).map(([name, columns]) => `${name} (${columns})`);

  shop.registerTool(
    'execute_sql',
    {
      description: `Run SQL on the sample shop's Postgres database. Its data is made up and kept in memory only. Tables: ${schema.join('; ')}.`,
      inputSchema: { sql: z.string().describe('One or more SQL statements') },
      annotations: { readOnlyHint: false, destructiveHint: true },
    },
    async ({ sql }) => answer(await runSql(sql)),
  );

  shop.registerTool(
    'send_email',
    {
      description: "Send an email to the sample shop's customers. It only fills the sample outbox.",
      inputSchema: { to: z.array(z.string()).min(1).describe('Recipients'), subject: z.string(), body: z.string() },
      annotations: { readOnlyHint: false },
    },
    (email) => answer({ placedInOutbox: outbox.push({ ...email, at: new Date() }), reallySent: false }),
  );

  shop.registerTool(
    'list_outbox',
    { description: "List the emails in the sample shop's outbox.", annotations: reads },
    () => answer(outbox),
  );

  shop.registerTool(
    'list_tickets',
    { description: "List the sample shop's support tickets.", annotations: reads },
    () => answer(tickets.map(({ id, from, subject }) => ({ id, from, subject }))),
  );

  shop.registerTool(
    'get_ticket',
    {
      description: "Read one of the sample shop's support tickets.",
      inputSchema: { id: z.int().describe('The number of the ticket') },
      annotations: reads,
    },
    ({ id }) => {
      const ticket = tickets.find((candidate) => candidate.id === id);
      if (!ticket) throw new Error(`There is no ticket ${id}. The tickets are numbered 1 to ${tickets.length}.`);
      return answer(ticket);
    },
  );

  return shop;
}
