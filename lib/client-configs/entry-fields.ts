import { z } from 'zod';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { ConfigError } from './entry';

export const scalar = z.union([z.string(), z.number(), z.bigint(), z.boolean()]).transform(String);

const kinds = {
  text: { wanted: 'text', schema: z.string().trim() },
  flag: { wanted: 'true or false', schema: z.boolean() },
  list: { wanted: 'a list of texts', schema: z.array(scalar) },
  table: { wanted: 'names with a text each', schema: z.record(z.string().min(1), scalar.nullable()) },
};

export type Fields = ReturnType<typeof openFields>;

/** An entry's fields by type. It remembers which were read, so whatever is not carried over gets reported. */
export function openFields(entry: JsonObject) {
  const fields = new Map(Object.entries(entry).filter(([, value]) => value !== null && value !== undefined));
  const unread = new Set(fields.keys());

  function take<T>(name: string, { wanted, schema }: { wanted: string; schema: z.ZodType<T> }): T | undefined {
    if (!fields.has(name)) return undefined;
    unread.delete(name);
    const parsed = schema.safeParse(fields.get(name));
    if (!parsed.success) throw new ConfigError(`"${name}" must be ${wanted}.`);
    return parsed.data;
  }

  return {
    peek: (name: string) => fields.get(name),
    markRead: (name: string) => unread.delete(name),
    unread: () => [...unread],
    text: (name: string) => take(name, kinds.text) || undefined,
    flag: (name: string) => take(name, kinds.flag),
    list: (name: string) => take(name, kinds.list) ?? [],
    /** A null means "not set". */
    table: (name: string) =>
      Object.entries(take(name, kinds.table) ?? {}).filter((pair): pair is [string, string] => pair[1] !== null),
  };
}

/** Lifts the fields that Zed nests under `command`, and Cline under `transport`. */
export function flatten(entry: JsonObject): JsonObject {
  const { command, transport } = entry;
  if (isJsonObject(command)) {
    const { path, ...rest } = command;
    return { ...entry, ...rest, command: path };
  }
  return isJsonObject(transport) ? { ...entry, transport: undefined, ...transport } : entry;
}
