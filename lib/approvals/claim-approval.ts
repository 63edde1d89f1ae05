import { type CallStart, recordDispatch } from '@/lib/audit/journal';
import type { Database } from '@/lib/db/database';
import { Fault } from '@/lib/policy/fault';
import type { JsonObject } from '@/lib/policy/json';
import type { CallStatus } from '@/lib/policy/outcome';
import type { Snapshot } from '@/lib/view/snapshot';
import type { View } from '@/lib/view/view';
import { lockAgent, moveApprovals, readCard, waitMs } from './approval';

export interface ClaimRequest<Objection> {
  approvalId: string;
  record: CallStart;
  /** After this, a claim that never ended is taken to have been lost with its instance. */
  endsWithinMs: number;
  /** Why the call may not run after all, judged on the grants as they stand in the claim's own transaction. */
  object(snapshot: Snapshot): Objection | undefined;
}

export type Claim<Objection> =
  { kind: 'won'; shownArguments: JsonObject } | { kind: 'lost' } | { kind: 'objected'; objection: Objection };

const attempts = 10;

/** Takes an approval for one call, and puts that call on record, or does neither. */
export async function claimApproval<Objection>(
  { db, view }: { db: Database; view: View },
  { approvalId: id, record, endsWithinMs, object }: ClaimRequest<Objection>,
): Promise<Claim<Objection>> {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const claim = await db.transact(async (tx): Promise<Claim<Objection> | undefined> => {
      // Every change to an agent, grant, pin or pause writes this row. While we hold it and
      // the snapshot has its number, the snapshot is the database.
      const [stored] = await tx.prisma.$queryRaw<{ revision: number }[]>`SELECT revision FROM "ViewRevision" FOR SHARE`;
      const snapshot = view.latest();
      if (snapshot.revision !== stored?.revision) return undefined;
      const objection = object(snapshot);
      if (objection !== undefined) return { kind: 'objected', objection };

      const taken = await moveApprovals(
        tx,
        { id, status: 'approved', expiresAt: { gt: new Date() } },
        { status: 'claimed', callId: record.id, expiresAt: new Date(Date.now() + endsWithinMs) },
      );
      if (taken.length === 0) return { kind: 'lost' };
      await recordDispatch(tx, record);
      const card = readCard(
        db,
        await tx.prisma.approval.findUniqueOrThrow({ where: { id }, select: { sealed: true } }),
      );
      return { kind: 'won', shownArguments: card.arguments };
    });
    if (claim) return claim;
    await db.changes.emit({ topic: 'view' });
  }
  throw new Fault('unavailable', 'The grants kept changing while an approval was being claimed.');
}

export const finishClaim = (db: Database, callId: string, outcome: CallStatus) =>
  db.transact((tx) => moveApprovals(tx, { callId }, { status: 'done', outcome }));

/** Hands an approval back when its call provably never left, so that a retry can use it. */
export function releaseClaim(db: Database, callId: string) {
  return db.transact(async (tx) => {
    const { id, agentId, callKey, decidedAt } = await tx.prisma.approval.findUniqueOrThrow({ where: { callId } });
    await lockAgent(tx, agentId);
    const replaced = await tx.prisma.approval.count({ where: { openKey: callKey } });
    if (replaced > 0) return moveApprovals(tx, { id }, { status: 'void', outcome: 'approval-replaced', callId: null });
    const expiresAt = new Date(Number(decidedAt) + waitMs);
    return moveApprovals(tx, { id }, { status: 'approved', openKey: callKey, callId: null, expiresAt });
  });
}
