import { plain, type Reading, risky } from './evidence';
import { quoteAll } from './phrases';

const grantsAccess =
  /rbac\.authorization|\b(?:Cluster)?RoleBinding\b|\bkind\W{1,6}(?:(?:Cluster)?Role|ServiceAccount)\b/;
const runsOnce = /^(?:Pod|Job|CronJob)$/;

/** A document of the `apiVersion` and `kind` form, in YAML or JSON. Undefined for any other text. */
export function readManifest(text: string): Reading | undefined {
  if (!text.includes('apiVersion')) return undefined;
  const kinds = [...text.matchAll(/\bkind"?: *["']?(\w+)/g)].map((match) => match[1] ?? '');
  if (grantsAccess.test(text))
    return risky(
      'access',
      `Apply a manifest that changes who may do what${kinds.length > 0 ? ` (${quoteAll(kinds.slice(0, 1))})` : ''}`,
      'Apply manifest',
    );
  // Escapes, anchors and tags can spell a kind that was not seen.
  const literal = kinds.length > 0 && !/\\[xuU\r\n]|[:-] +[*&!]/.test(text);
  return plain(literal && !kinds.some((kind) => runsOnce.test(kind)) ? 'harmless' : 'write');
}
