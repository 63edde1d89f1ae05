import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { cleanText } from '@/lib/policy/text';
import { mapSchema, mapValues, namedSchemaKeywords, schemaKeywords } from './map-schema';

export const proseKeywords: ReadonlySet<string> = new Set([
  'title',
  'description',
  'markdownDescription',
  '$comment',
  'examples',
]);

/** Their strings are values or names that the server compares exactly. */
const exactKeywords = new Set(['enum', 'const', 'default', 'pattern', 'required', 'dependentRequired', '$ref', '$id']);

export function cleanProse(text: string, maxChars: number): string {
  const clean = cleanText(text);
  if (clean.length <= maxChars) return clean;
  return `${clean.slice(0, maxChars - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Changes every string of a schema that is there to be read, also under keywords of a vendor's own. */
export function mapSchemaProse(schema: JsonObject, change: (text: string) => string): JsonObject {
  const visit = (value: unknown): unknown => {
    if (typeof value === 'string') return change(value);
    if (Array.isArray(value)) return value.map(visit);
    return isJsonObject(value) ? mapValues(value, visit) : value;
  };
  const isProse = (keyword: string) =>
    !exactKeywords.has(keyword) && !schemaKeywords.has(keyword) && !namedSchemaKeywords.has(keyword);
  return mapSchema(schema, (node) => mapValues(node, (value, keyword) => (isProse(keyword) ? visit(value) : value)));
}
