import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { referredSchema } from './schema';
import { singular, splitWords, wordSet } from './words';

const writeShapedWords = wordSet(`sql query statement mutation delete drop truncate alter insert update upsert
  migration ddl exec execute command script`);
const levels = 8;
const sameLevel = ['items', 'prefixItems', 'anyOf', 'oneOf', 'allOf', 'additionalProperties', 'then', 'else'];

/** Input names worth a look, from the schema and the call. They are for people: the verdict ignores them. */
export function writeShapedInputs(schema: unknown, args?: JsonObject): string[] {
  const names = new Set<string>();
  const shallowest = new Map<object, number>();
  const schemas: [unknown, number][] = [[schema, 1]];
  for (const [node, level] of schemas) {
    if (typeof node !== 'object' || node === null || level >= (shallowest.get(node) ?? levels + 1)) continue;
    shallowest.set(node, level);
    if (!isJsonObject(node)) {
      for (const each of Object.values(node)) schemas.push([each, level]);
      continue;
    }
    for (const key of sameLevel) schemas.push([node[key], level]);
    schemas.push([referredSchema(schema, node), level]);
    for (const [name, child] of isJsonObject(node.properties) ? Object.entries(node.properties) : []) {
      names.add(name);
      schemas.push([child, level + 1]);
    }
  }
  const values: [unknown, number][] = [[args, 1]];
  for (const [value, level] of values) {
    if (Array.isArray(value)) for (const each of value) values.push([each, level]);
    if (!isJsonObject(value) || level > levels) continue;
    for (const [name, child] of Object.entries(value)) {
      names.add(name);
      values.push([child, level + 1]);
    }
  }
  return [...names].filter((name) => splitWords(name).some((word) => writeShapedWords.has(singular(word)))).sort();
}
