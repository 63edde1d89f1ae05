import { lastSeenByAgent } from '@/lib/audit/queries';
import type { Database } from '@/lib/db/database';
import { authorize } from '@/lib/policy/admission/authorize';
import { loadHolders, toAgentView } from '@/lib/view/load-agents';

/** Agents as people see them, newest first: everything but the key. */
export async function describeAgents(db: Database, id?: string) {
  const rows = await db.prisma.agent.findMany({ where: { id, revokedAt: null }, orderBy: { createdAt: 'desc' } });
  const holders = await loadHolders(db.prisma, rows);
  const lastSeen = await lastSeenByAgent(db);
  return rows.map((row) => {
    const { keyHash, holder, connectionIds, ...settings } = toAgentView(row, holders);
    const stopped = !authorize(holder, 'admin.integrations.manage').allowed;
    return {
      ...settings,
      connectionIds: connectionIds && [...connectionIds],
      status: stopped ? ('stopped' as const) : settings.paused ? ('paused' as const) : ('active' as const),
      holderName: holder?.name ?? null,
      keyHint: row.keyHint,
      oauthClientId: row.oauthClientId,
      createdAt: row.createdAt.toISOString(),
      lastSeenAt: lastSeen.get(row.id)?.toISOString() ?? null,
    };
  });
}
