import { canonicalJson } from '@/lib/policy/admission/canonical-json';
import { isJsonObject } from '@/lib/policy/json';

export interface SchemaChange {
  path: string[];
  /** Undefined for what was added. */
  before: unknown;
  /** Undefined for what was removed. */
  after: unknown;
}

const entriesOf = (value: object) => new Map<string, unknown>(Object.entries(value));

/** A list of plain values, such as `required` or `enum`, reads better whole than by position. */
const listsObjects = (value: unknown): value is unknown[] => Array.isArray(value) && value.some(isJsonObject);

/** Each place where two schemas differ. The order of keys is no difference. */
export function schemaChanges(before: unknown, after: unknown, path: string[] = []): SchemaChange[] {
  if ((isJsonObject(before) && isJsonObject(after)) || (listsObjects(before) && listsObjects(after))) {
    const [was, is] = [entriesOf(before), entriesOf(after)];
    return [...new Set([...was.keys(), ...is.keys()])].flatMap((key) =>
      schemaChanges(was.get(key), is.get(key), [...path, key]),
    );
  }
  const same = before !== undefined && after !== undefined && canonicalJson(before) === canonicalJson(after);
  return same ? [] : [{ path, before, after }];
}
