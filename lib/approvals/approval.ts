import type { Database, Transaction } from '@/lib/db/database';
import type { Approval, Prisma } from '@/lib/db/generated/client';
import type { CardVerdict } from '@/lib/policy/classifier/verdict';
import type { JsonObject } from '@/lib/policy/json';

export const approvalStatuses = ['pending', 'approved', 'claimed', 'done', 'declined', 'expired', 'void'] as const;
export type ApprovalStatus = (typeof approvalStatuses)[number];

/** Statuses in which a card can still lead to a run. */
export const openStatuses: ApprovalStatus[] = ['pending', 'approved'];

/** How long a card waits for a person, and an approval for its call. */
export const waitMs = 30 * 60_000;
/** How long a decline also answers identical calls. */
export const declineMs = 10 * 60_000;

/** The sealed part of a card: exactly what the owner is shown, and so exactly what is sent. */
export interface Card {
  arguments: JsonObject;
  verdict: CardVerdict;
  waivable: boolean;
  writeShapedInputs: string[];
}

export const readCard = (db: Database, { sealed }: Pick<Approval, 'sealed'>): Card =>
  JSON.parse(db.cipher.open(sealed));

export const stateFields = {
  id: true,
  status: true,
  expiresAt: true,
  note: true,
  callId: true,
  outcome: true,
  repeatOf: true,
} as const;

/** As much of a card as a waiting call needs. */
export type ApprovalState = Pick<Approval, keyof typeof stateFields>;

/** The status as of now. The stored one lags until the next sweep. */
export function statusOf({ status, expiresAt }: Pick<Approval, 'status' | 'expiresAt'>): ApprovalStatus {
  const stored = status as ApprovalStatus;
  return openStatuses.includes(stored) && expiresAt.getTime() <= Date.now() ? 'expired' : stored;
}

/** Changes the cards that still match `where`, in one statement, and tells everyone who watches them. */
export async function moveApprovals(
  tx: Transaction,
  where: Prisma.ApprovalWhereInput,
  data: Prisma.ApprovalUpdateManyMutationInput & { status: ApprovalStatus },
): Promise<ApprovalState[]> {
  const closing = openStatuses.includes(data.status) ? {} : { openKey: null };
  const moved = await tx.prisma.approval.updateManyAndReturn({
    where,
    data: { ...data, ...closing },
    select: stateFields,
  });
  for (const { id } of moved) tx.announce({ topic: 'approval', id });
  return moved;
}

export const voidApprovals = (db: Database, where: Prisma.ApprovalWhereInput, reason: string) =>
  db.transact((tx) =>
    moveApprovals(tx, { ...where, status: { in: openStatuses } }, { status: 'void', outcome: reason }),
  );

/** Cards of one agent open one at a time, on every instance. */
export async function lockAgent(tx: Transaction, agentId: string): Promise<void> {
  await tx.prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`gatehouse.cards.${agentId}`}))`;
}
