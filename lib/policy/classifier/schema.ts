import { isJsonObject, type JsonObject } from '@/lib/policy/json';

/** What a node's local `$ref` points at. */
export function referredSchema(root: unknown, node: JsonObject): unknown {
  if (typeof node.$ref !== 'string' || !node.$ref.startsWith('#/')) return undefined;
  return node.$ref
    .split('/')
    .slice(1)
    .reduce((at, step) => (isJsonObject(at) && Object.hasOwn(at, step) ? at[step] : undefined), root);
}

const mostNodes = 5000;

/** The inputs that a schema declares, by dotted path, shallowest first. A recursive schema is cut short. */
export function declaredInputs(root: JsonObject): Map<string, JsonObject> {
  const inputs = new Map<string, JsonObject>();
  const nodes: [JsonObject, string][] = [[root, '']];
  const queue = (candidates: unknown[], path: string) => {
    for (const node of candidates.flat()) if (isJsonObject(node) && nodes.length < mostNodes) nodes.push([node, path]);
  };
  for (const [node, path] of nodes) {
    queue([referredSchema(root, node), node.items, node.anyOf, node.oneOf, node.allOf], path);
    if (path.split('.').length > 3 || (path !== '' && inputs.size > mostNodes)) continue;
    for (const [key, schema] of Object.entries(isJsonObject(node.properties) ? node.properties : {})) {
      const referred = isJsonObject(schema) && referredSchema(root, schema);
      inputs.set(pathTo(path, key), { ...(isJsonObject(referred) && referred), ...(isJsonObject(schema) && schema) });
      queue([schema], pathTo(path, key));
    }
  }
  return inputs;
}

/** A key can neither make its path long nor, with a dot, pass for a nested one. */
export function pathTo(parent: string, key: string): string {
  const step = key.slice(0, 100).replaceAll('.', '_.');
  return parent ? `${parent}.${step}` : step;
}
