import { isJsonObject, type JsonObject } from '@/lib/policy/json';

// References can go round in a circle.
const mostHops = 8;

function target(schema: JsonObject, root: JsonObject): unknown {
  if (typeof schema.$ref === 'string' && schema.$ref.startsWith('#')) {
    const steps = schema.$ref.split('/').slice(1);
    return steps.reduce<unknown>(
      (node, step) => (isJsonObject(node) && Object.hasOwn(node, step) ? node[step] : undefined),
      root,
    );
  }
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  const real = Array.isArray(branches) ? branches.filter((branch) => branch?.type !== 'null') : [];
  return real.length === 1 ? real[0] : undefined;
}

/** Looks through local references and "this or null" to the schema that says what a value is. */
export function resolveSchema(schema: unknown, root: JsonObject, hops = mostHops): JsonObject {
  if (!isJsonObject(schema)) return {};
  const inner = hops > 0 ? target(schema, root) : undefined;
  return inner ? { ...resolveSchema(inner, root, hops - 1), ...schema } : schema;
}

export const propertiesOf = ({ properties }: JsonObject) => Object.entries(isJsonObject(properties) ? properties : {});
