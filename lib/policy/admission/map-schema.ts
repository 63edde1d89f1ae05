import { isJsonObject, type JsonObject } from '@/lib/policy/json';

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** Keywords that hold a schema, or a list of them. */
export const schemaKeywords = words(`items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames allOf anyOf oneOf not if then else contentSchema`);

/** Keywords that hold schemas by name. */
export const namedSchemaKeywords = words(
  'properties patternProperties $defs definitions dependentSchemas dependencies',
);

export const mapValues = (object: JsonObject, change: (value: unknown, key: string) => unknown): JsonObject =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

export const withoutKeys = (object: JsonObject, drop: (key: string, value: unknown) => boolean): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([key, value]) => !drop(key, value)));

/** Copies a schema, changing each schema in it, innermost first. A property named `title` is not the keyword. */
export function mapSchema(schema: JsonObject, change: (node: JsonObject) => JsonObject): JsonObject {
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit);
    return isJsonObject(value) ? mapSchema(value, change) : value;
  };
  return change(
    mapValues(schema, (value, keyword) => {
      if (namedSchemaKeywords.has(keyword)) return isJsonObject(value) ? mapValues(value, visit) : value;
      return schemaKeywords.has(keyword) ? visit(value) : value;
    }),
  );
}
