import { z } from 'zod';
import { type Principal, roles } from '@/lib/policy/admission/authorize';

/** Who `GATEHOUSE_ADMIN_TOKEN` acts as. */
export const builtInOwner: Principal = Object.freeze({
  kind: 'token',
  id: 'built-in',
  name: 'Built-in owner',
  role: 'owner',
  connectionIds: null,
});

const roleSchema = z.enum(roles);

/** A list of connections as it is stored. Null stands for all of them, in the row and out of it. */
export const storedScope = {
  read: (text: string | null): string[] | null => (text === null ? null : JSON.parse(text)),
  write: (ids: readonly string[] | null): string | null => (ids === null ? null : JSON.stringify([...new Set(ids)])),
};

export const readRole = (row: { role: string; connectionIds: string | null }) => ({
  role: roleSchema.parse(row.role),
  connectionIds: storedScope.read(row.connectionIds),
});

export const toPrincipal = (
  kind: Principal['kind'],
  row: { id: string; name: string; role: string; connectionIds: string | null },
): Principal => ({ kind, id: row.id, name: row.name, ...readRole(row) });
