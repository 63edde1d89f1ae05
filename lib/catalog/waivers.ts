import { randomUUID } from 'node:crypto';
import { recordChange } from '@/lib/audit/record-change';
import type { Database, Transaction } from '@/lib/db/database';
import type { Principal } from '@/lib/policy/admission/authorize';
import { toolId } from '@/lib/policy/admission/tool-id';
import { describeConditions, type Waiver } from '@/lib/policy/classifier/rules';
import { Fault } from '@/lib/policy/fault';
import { touchConnection } from './touch-connection';

export type WaiverTerms = Omit<Waiver, 'id'> & { connectionId: string; remoteName: string };

const dayMs = 86_400_000;

const dayOf = (time: number): number => Math.floor(time / dayMs);

export const usesToday = ({ usedOn, uses }: { usedOn: number; uses: number }, now: number): number =>
  usedOn < dayOf(now) ? 0 : uses;

function termsProblem({ category, conditions, dailyLimit, expiresAt }: WaiverTerms): string | undefined {
  if (expiresAt !== null && expiresAt <= Date.now()) return 'A waiver must end in the future.';
  if (category === 'unknown') return expiresAt === null ? 'A waiver for unknown effects needs a duration.' : undefined;
  if (conditions.length === 0 || dailyLimit === null)
    return 'A waiver for sending needs a condition and a daily count.';
  return undefined;
}

export async function addWaiver(tx: Transaction, actor: Principal, terms: WaiverTerms): Promise<{ id: string }> {
  const problem = termsProblem(terms);
  if (problem) throw new Fault('invalid-input', problem);
  const { connectionId, remoteName, agentId, category, conditions, dailyLimit, expiresAt } = terms;
  await touchConnection(tx, connectionId);
  const agent = await tx.prisma.agent.findFirst({ where: { id: agentId, revokedAt: null } });
  if (!agent) throw new Fault('not-found', 'There is no such agent.');
  await tx.prisma.waiver.deleteMany({ where: { connectionId, expiresAt: { lt: new Date() } } });
  const id = randomUUID();
  const ends = expiresAt === null ? null : new Date(expiresAt);
  await tx.prisma.waiver.create({
    data: {
      id,
      connectionId,
      remoteName,
      agentId,
      category,
      dailyLimit,
      conditions: JSON.stringify(conditions),
      expiresAt: ends,
    },
  });
  await recordChange(tx, {
    actor,
    action: 'waiver.added',
    subject: toolId(connectionId, remoteName),
    connectionId,
    agentId,
    summary: `Waived ${category} cards of ${remoteName} for ${agent.name}`,
    details: { when: describeConditions(conditions), dailyLimit, expiresAt: ends?.toISOString() ?? null },
  });
  return { id };
}

/** Counts one use. False when the day's count is used up or the waiver is gone, and the call gets its card. */
export async function useWaiver(db: Database, { id }: Waiver, now: number): Promise<boolean> {
  const today = dayOf(now);
  const count = await db.prisma.$executeRaw`
    UPDATE "Waiver"
    SET uses = CASE WHEN "usedOn" < ${today} THEN 1 ELSE uses + 1 END, "usedOn" = GREATEST("usedOn", ${today})
    WHERE id = ${id} AND ("dailyLimit" IS NULL OR "usedOn" < ${today} OR uses < "dailyLimit")`;
  return count > 0;
}
