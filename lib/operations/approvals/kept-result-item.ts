import { z } from 'zod';
import type { KeptResult } from '@/lib/db/generated/client';
import type { Context } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';
import type { Finding, ScreenName } from '@/lib/policy/results/finding';

/** Results that are kept for an owner, as opposed to only for paging. */
export const forOwners = () => ({ state: { in: ['withheld', 'released', 'redacted'] }, expiresAt: { gt: new Date() } });

export function toKeptResultItem({ view }: Context, row: Omit<KeptResult, 'sealed' | 'original'>) {
  const { callId, toolId, connectionId, agentId, releasedBy } = row;
  return {
    ...{ callId, toolId, connectionId, agentId, releasedBy },
    at: row.createdAt.toISOString(),
    agentName: view.latest().agents.get(agentId)?.name ?? 'A revoked agent',
    /** Null for a write's result that was only redacted. */
    screen: row.screen as ScreenName | null,
    findings: JSON.parse(row.findings) as Finding[],
    released: row.state === 'released',
    expiresAt: row.expiresAt.toISOString(),
  };
}

export async function findKeptResult({ db }: Context, callId: string) {
  const row = z.guid().safeParse(callId).success
    ? await db.prisma.keptResult.findFirst({
        where: { callId, ...forOwners() },
        omit: { sealed: true, original: true },
      })
    : null;
  if (!row) throw new Fault('not-found', 'No result is kept for this call. A withheld one is kept for 7 days.');
  return row;
}
