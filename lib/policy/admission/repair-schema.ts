import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { flattenRoot } from './flatten-root';
import { mapSchema, mapValues, withoutKeys } from './map-schema';
import { isSchema } from './offer';

const typeNames = new Set<unknown>(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']);
const isString = (value: unknown) => typeof value === 'string';
const isNumber = (value: unknown) => typeof value === 'number';
const isSchemaList = (value: unknown) => Array.isArray(value) && value.length > 0 && value.every(isSchema);
const isSchemaMap = (value: unknown) => isJsonObject(value) && Object.values(value).every(isSchema);

const shapes: [keywords: string, fits: (value: unknown) => boolean][] = [
  ['type', (value) => [value].flat().every((name) => typeNames.has(name))],
  ['required', (value) => Array.isArray(value) && value.every(isString)],
  ['items', (value) => isSchema(value) || isSchemaList(value)],
  ['enum examples', Array.isArray],
  ['allOf anyOf oneOf prefixItems', isSchemaList],
  ['properties patternProperties $defs definitions', isSchemaMap],
  ['additionalProperties not', isSchema],
  ['title description pattern format $ref', isString],
  ['minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems', isNumber],
];
const shapeOf = new Map(shapes.flatMap(([keywords, fits]) => keywords.split(' ').map((key) => [key, fits] as const)));

function repairNode(node: JsonObject): JsonObject {
  // `x-mcp-header` is between Gatehouse and the server: a client drops a tool when it finds fault with it.
  const repaired = withoutKeys(node, (key, value) => key === 'x-mcp-header' || shapeOf.get(key)?.(value) === false);
  if ([repaired.type].flat().includes('array')) repaired.items ??= {};
  return repaired;
}

/** Mends what would make a client or a model's API reject its whole tool list. */
export function repairSchema(schema: JsonObject): JsonObject & { type: 'object' } {
  const root = flattenRoot(mapSchema(schema, repairNode));
  if (!isJsonObject(root.properties)) return { ...root, type: 'object' };
  const asObject = (property: unknown) => (isJsonObject(property) ? property : property ? {} : { not: {} });
  return { ...root, type: 'object', properties: mapValues(root.properties, asObject) };
}
