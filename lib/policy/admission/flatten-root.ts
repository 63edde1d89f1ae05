import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { canonicalJson } from './canonical-json';
import { mapSchema, withoutKeys } from './map-schema';

const combinators = ['allOf', 'anyOf', 'oneOf'];
const intoCombinator = /^#\/(?:allOf|anyOf|oneOf)\//;
const maxLevels = 32;

/** Turns a root `allOf`, `anyOf` or `oneOf` into one object with every branch's properties. */
export function flattenRoot(original: JsonObject): JsonObject {
  if (!combinators.some((keyword) => keyword in original)) return original;
  const root = keepReferences(original);
  const variants = new Map<string, Map<string, unknown>>();
  const requiredBy = new Map<JsonObject, string[]>();

  /** Gathers a branch's properties, and answers with the names that it always requires. */
  function gather(node: unknown, level: number): string[] {
    if (!isJsonObject(node) || level > maxLevels) return [];
    const known = requiredBy.get(node);
    if (known) return known;
    requiredBy.set(node, []);
    for (const [name, property] of Object.entries(isJsonObject(node.properties) ? node.properties : {})) {
      variants.set(name, (variants.get(name) ?? new Map()).set(canonicalJson(property), property));
    }
    const branches = (value: unknown) => [value ?? []].flat().map((branch) => gather(branch, level + 1));
    const required = new Set([
      ...(Array.isArray(node.required) ? node.required : []),
      ...gather(resolve(root, node.$ref), level + 1),
      ...branches(node.allOf).flat(),
      ...common(branches(node.anyOf)),
      ...common(branches(node.oneOf)),
    ]);
    requiredBy.set(node, [...required]);
    return [...required];
  }

  const required = gather(root, 0);
  const properties = [...variants].map(([name, [...found]]) => {
    const schemas = found.map(([, schema]) => schema);
    return [name, schemas.length === 1 ? schemas[0] : { anyOf: schemas }];
  });
  return {
    ...withoutKeys(root, (keyword) => combinators.includes(keyword) || keyword === 'discriminator'),
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
}

function common([first = [], ...rest]: string[][]): string[] {
  return rest.reduce((names, list) => {
    const listed = new Set(list);
    return names.filter((name) => listed.has(name));
  }, first);
}

function resolve(root: JsonObject, reference: unknown): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  const steps = reference.split('/').map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return steps.slice(1).reduce<unknown>((node, step) => Object.getOwnPropertyDescriptor(node ?? {}, step)?.value, root);
}

/** A reference into a branch would dangle once the branches are gone, so those move under `$defs`. */
function keepReferences(schema: JsonObject): JsonObject {
  let moved = false;
  const root = mapSchema(schema, (node) => {
    if (typeof node.$ref !== 'string' || !intoCombinator.test(node.$ref)) return node;
    moved = true;
    return { ...node, $ref: `#/$defs/rootBranches${node.$ref.slice(1)}` };
  });
  if (!moved) return schema;
  const rootBranches = withoutKeys(root, (keyword) => !combinators.includes(keyword));
  return { ...root, $defs: { ...(isJsonObject(root.$defs) && root.$defs), rootBranches } };
}
