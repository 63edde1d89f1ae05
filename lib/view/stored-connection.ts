import type { Prisma } from '@/lib/db/generated/client';
import type { Grant } from '@/lib/policy/admission/grant';
import type { OfferedTool } from '@/lib/policy/admission/offer';
import type { ConnectionLimits } from '@/lib/policy/limits';

// Table by table: Prisma runs the parts of an `include` at once, which one transaction's connection does not take.
export async function findConnectionRow(prisma: Prisma.TransactionClient, id: string) {
  const where = { connectionId: id };
  const row = await prisma.connection.findUnique({ where: { id } });
  if (!row) return undefined;
  const offer = await prisma.offer.findUnique({ where });
  return { ...row, offer, grants: await prisma.grant.findMany({ where, orderBy: { position: 'asc' } }) };
}

export type ConnectionRow = NonNullable<Awaited<ReturnType<typeof findConnectionRow>>>;

/** A connection with all that the admission pass reads. */
export interface StoredConnection {
  id: string;
  label: string;
  limits: ConnectionLimits;
  offer: OfferedTool[];
  grants: Grant[];
}

export const toStoredConnection = (row: ConnectionRow): StoredConnection => ({
  id: row.id,
  label: row.label,
  limits: JSON.parse(row.limits),
  offer: JSON.parse(row.offer?.tools ?? '[]'),
  grants: row.grants.map(({ remoteName, allowed, writeAllowed, readOnly, keepWording, pin, drift }) => ({
    remoteName,
    allowed,
    writeAllowed,
    readOnly,
    keepWording,
    pin: JSON.parse(pin ?? 'null'),
    drift: JSON.parse(drift ?? 'null'),
  })),
});
