import { LRUCache } from 'lru-cache';
import type { Database } from '@/lib/db/database';
import { hashKey } from '@/lib/identity/keys';
import type { AgentView } from '@/lib/view/load-agents';
import type { Snapshot } from '@/lib/view/snapshot';

interface Binding {
  agentId: string;
  expiresAt: number;
}

/** better-auth stores the hash of what follows a token's prefix. */
export const storedToken = (token: string): string => hashKey(token.replace(/^gth_(access|refresh)_/, ''));

/**
 * Finds the agent behind an OAuth access token. Which agent a token names never changes, so that is remembered.
 * Every revocation is a revocation of the agent, and shows in the snapshot.
 */
export function createAccessTokens(db: Database, resources: string[]) {
  const seen = new LRUCache<string, Binding>({ max: 10_000 });
  const agentOf = ({ agentId, expiresAt }: Binding, snapshot: Snapshot) =>
    expiresAt > Date.now() ? snapshot.agents.get(agentId) : undefined;

  async function lookUp(token: string, snapshot: Snapshot): Promise<AgentView | undefined> {
    const row = await db.prisma.oauthAccessToken.findFirst({ where: { token, resources: { hasSome: resources } } });
    if (!row?.referenceId) return undefined;
    const binding = { agentId: row.referenceId, expiresAt: row.expiresAt.getTime() };
    seen.set(token, binding);
    return agentOf(binding, snapshot);
  }

  return (bearer: string, snapshot: Snapshot) => {
    const token = storedToken(bearer);
    const binding = seen.get(token);
    return binding ? agentOf(binding, snapshot) : lookUp(token, snapshot);
  };
}
