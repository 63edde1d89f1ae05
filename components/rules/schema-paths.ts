import { propertiesOf, resolveSchema } from '@/components/playground/resolve-schema';
import type { JsonObject } from '@/lib/policy/json';

const mostPaths = 60;
const deepest = 4;

/** The arguments that a condition could name, shallowest first. Lists are looked into, as conditions do. */
export function schemaPaths(root: JsonObject): string[] {
  const queue = propertiesOf(root).map(([path, schema]) => ({ path, schema, depth: 1 }));
  const paths: string[] = [];
  for (const { path, schema, depth } of queue) {
    const resolved = resolveSchema(schema, root);
    const children = propertiesOf(resolved.items ? resolveSchema(resolved.items, root) : resolved);
    if (children.length === 0 || depth === deepest) paths.push(path);
    else if (queue.length < mostPaths * deepest) {
      for (const [name, child] of children) queue.push({ path: `${path}.${name}`, schema: child, depth: depth + 1 });
    }
  }
  return paths.slice(0, mostPaths);
}
