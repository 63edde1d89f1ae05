import type { Prisma } from '@/lib/db/generated/client';
import type { Grant } from '@/lib/policy/admission/grant';
import type { OfferedTool } from '@/lib/policy/admission/offer';
import type { ConnectionLimits } from '@/lib/policy/limits';

export const withAdmissionFacts = { offer: true, grants: { orderBy: { position: 'asc' } } } as const;

export type ConnectionRow = Prisma.ConnectionGetPayload<{ include: typeof withAdmissionFacts }>;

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
