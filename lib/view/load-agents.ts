import type { Agent, Prisma } from '@/lib/db/generated/client';
import type { Principal } from '@/lib/policy/admission/authorize';
import { builtInOwner, storedScope, toPrincipal } from './principals';

export interface AgentView {
  id: string;
  name: string;
  keyHash: string | null;
  /** Who it acts for; undefined once that person or admin token is gone. */
  holder: Principal | undefined;
  /** Null is every connection. */
  connectionIds: ReadonlySet<string> | null;
  access: 'all' | 'read';
  holdSeconds: number;
  toolMode: 'list' | 'search';
  paused: boolean;
  callsPerMinute: number | null;
}

type Client = Pick<Prisma.TransactionClient, 'agent' | 'person' | 'adminToken'>;

export async function loadHolders(prisma: Client, agents: Agent[]): Promise<Map<string, Principal>> {
  const where = { id: { in: [...new Set(agents.map(({ holderId }) => holderId))] } };
  const people = (await prisma.person.findMany({ where })).map((row) => toPrincipal('person', row));
  const tokens = (await prisma.adminToken.findMany({ where })).map((row) => toPrincipal('token', row));
  return new Map([builtInOwner, ...people, ...tokens].map((holder) => [holder.id, holder]));
}

export function toAgentView(row: Agent, holders: ReadonlyMap<string, Principal>): AgentView {
  const connectionIds = storedScope.read(row.connectionIds);
  return {
    id: row.id,
    name: row.name,
    keyHash: row.keyHash,
    holder: holders.get(row.holderId),
    connectionIds: connectionIds && new Set(connectionIds),
    access: row.access === 'all' ? 'all' : 'read',
    holdSeconds: row.holdSeconds,
    toolMode: row.toolMode === 'search' ? 'search' : 'list',
    paused: row.paused,
    callsPerMinute: row.callsPerMinute,
  };
}

/** Every agent that is not revoked, or only the one with this id. */
export async function loadAgents(prisma: Client, id?: string): Promise<AgentView[]> {
  const rows = await prisma.agent.findMany({ where: { id, revokedAt: null }, orderBy: { createdAt: 'asc' } });
  const holders = await loadHolders(prisma, rows);
  return rows.map((row) => toAgentView(row, holders));
}
