import { retentionSetting } from '@/lib/audit/retention';
import type { Database } from '@/lib/db/database';
import { dayMs } from '@/lib/policy/durations';
import type { CallStatus } from '@/lib/policy/outcome';
import { moveApprovals, openStatuses } from './approval';
import { finishClaim, releaseClaim } from './claim-approval';

const sent: CallStatus[] = ['ran', 'withheld', 'unknown'];

/** A call that is in the log has ended. If its card does not say so, Gatehouse was killed or lost its database. */
export async function closeEndedClaims(db: Database): Promise<void> {
  const claimed = await db.prisma.approval.findMany({ where: { status: 'claimed' }, select: { callId: true } });
  for (const { callId } of claimed) {
    const [call] = await db.query<{ id: string; status: CallStatus }>('SELECT id, status FROM "Call" WHERE id = $1', [
      callId,
    ]);
    if (call) await (sent.includes(call.status) ? finishClaim(db, call.id, call.status) : releaseClaim(db, call.id));
  }
}

/** Closes the cards whose time is up, and drops kept results and old cards. */
export async function sweep(db: Database): Promise<void> {
  await closeEndedClaims(db);
  const expiresAt = { lte: new Date() };
  await db.transact(async (tx) => {
    await moveApprovals(tx, { status: { in: openStatuses }, expiresAt }, { status: 'expired' });
    await moveApprovals(tx, { status: 'claimed', expiresAt }, { status: 'done', outcome: 'unknown' });
  });
  await db.prisma.keptResult.deleteMany({ where: { expiresAt } });
  const { days } = await retentionSetting.read(db.prisma);
  await db.prisma.approval.deleteMany({
    where: { createdAt: { lt: new Date(Date.now() - days * dayMs) } },
    limit: 1000,
  });
}
