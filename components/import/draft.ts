import { fillPlaceholders } from '@/lib/client-configs/placeholders';
import type { ImportedConnection } from '@/lib/client-configs/read-config';
import type { InputOf, OutputOf } from '@/lib/operations/perform';
import { connectionIdSchema } from '@/lib/policy/admission/tool-id';

/** One server of the preview, with what the owner has made of it. */
export interface Draft {
  found: ImportedConnection;
  chosen: boolean;
  id: string;
  values: ReadonlyMap<string, string>;
  progress?: 'waiting' | 'connecting';
  /** Set once the connection exists, whether or not it connected. */
  added?: OutputOf<'createConnection'>;
  /** Why it was not added. */
  error?: string;
}

export const toDraft = (found: ImportedConnection): Draft => ({
  found,
  chosen: !found.taken && !found.alternative,
  id: found.id,
  values: new Map(),
});

export const isOpen = ({ chosen, added }: Draft) => chosen && !added;

export function idProblem({ id, found }: Draft): string | undefined {
  if (found.taken && id === found.id) return 'A connection with this id exists. Choose another.';
  const issue = connectionIdSchema.safeParse(id).error?.issues[0];
  return issue && `An id ${issue.message}.`;
}

export function toRequest({ id, found, values }: Draft): InputOf<'createConnection'> {
  const { label, enabled, template, connectTimeoutSeconds, callTimeoutSeconds } = found;
  const filled = new Map(found.missing.map((name) => [name, values.get(name)?.trim() ?? '']));
  const transport = template ? fillPlaceholders(template, filled) : found.transport;
  return { id, label, enabled, transport, connectTimeoutSeconds, callTimeoutSeconds };
}
