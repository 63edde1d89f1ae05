import type { Database } from '@/lib/db/database';
import type { Change } from '@/lib/db/generated/client';
import { storable } from './line';

export interface ChangeFilter {
  connectionId?: string;
  agentId?: string;
  from?: Date;
  to?: Date;
  q?: string;
}

// Prisma passes the wildcards of LIKE through.
const likeLiteral = (text: string) => storable(text).replace(/[\\%_]/g, '\\$&');

const searched = ['action', 'subject', 'summary', 'actorName', 'details'] as const;

/** The newest `limit` changes that match and lie before `beforeSeq`. */
export function findChanges(db: Database, filter: ChangeFilter, limit: number, beforeSeq?: number): Promise<Change[]> {
  const { connectionId, agentId, from, to, q } = filter;
  return db.prisma.change.findMany({
    where: {
      seq: { lt: beforeSeq },
      at: { gte: from, lte: to },
      connectionId: connectionId && storable(connectionId),
      agentId: agentId && storable(agentId),
      OR: q ? searched.map((name) => ({ [name]: { contains: likeLiteral(q), mode: 'insensitive' } })) : undefined,
    },
    orderBy: { seq: 'desc' },
    take: limit,
  });
}
