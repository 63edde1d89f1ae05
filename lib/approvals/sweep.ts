import { dayMs } from '@/lib/audit/call-counts';
import { retentionSetting } from '@/lib/audit/retention';
import type { Database } from '@/lib/db/database';
import { moveApprovals, openStatuses } from './approval';

/** Closes the cards whose time is up, and drops kept results and old cards. */
export async function sweep(db: Database): Promise<void> {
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
