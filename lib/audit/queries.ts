import type { Database } from '@/lib/db/database';
import { findCalls } from './find-calls';

/** A tool's newest logged calls. `arguments` is JSON text, redacted and capped. */
export async function recentCalls(db: Database, { toolId, limit }: { toolId: string; limit: number }) {
  const calls = await findCalls(db.query, { toolId }, limit);
  return calls.map(({ id, at, arguments: args }) => ({ id, at, arguments: args }));
}

export async function lastSeenByAgent(db: Database): Promise<Map<string, Date>> {
  const rows = await db.prisma.lastCall.findMany();
  return new Map(rows.map(({ agentId, at }) => [agentId, at]));
}
