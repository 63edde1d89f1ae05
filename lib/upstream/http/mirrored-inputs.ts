import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import type { CallRequest } from '@/lib/upstream/dispatch';

interface MirroredInput {
  path: string[];
  header: string;
}

const mark = 'x-mcp-header';
const headerToken = /^[!#$%&'*+.^_`|~\w-]+$/;
const mirroredTypes = new Set<unknown>(['string', 'integer', 'boolean']);
const dataKeywords = new Set(['const', 'default', 'enum', 'examples']);
const mapKeywords = new Set(['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']);
const maxDepth = 64;

/** The inputs that a 2026-07-28 server wants repeated in headers. Undefined when its marks break the protocol's rules. */
export function mirroredInputs(inputSchema: JsonObject): MirroredInput[] | undefined {
  const inputs = new Map<string, MirroredInput>();
  // A path is known only along a chain of `properties`, and a mark is allowed nowhere else.
  const queue: [schema: unknown, path?: string[]][] = [[inputSchema, []]];
  for (const [schema, path] of queue) {
    if (Array.isArray(schema)) for (const branch of schema) queue.push([branch]);
    if (!isJsonObject(schema)) continue;
    for (const [keyword, value] of Object.entries(schema)) {
      if (keyword === mark) {
        const isValid = typeof value === 'string' && headerToken.test(value) && mirroredTypes.has(schema.type);
        if (!isValid || !path?.length || inputs.has(value.toLowerCase())) return undefined;
        inputs.set(value.toLowerCase(), { path, header: `Mcp-Param-${value}` });
      } else if (mapKeywords.has(keyword) && isJsonObject(value)) {
        const base = keyword === 'properties' && path && path.length < maxDepth ? path : undefined;
        for (const [name, child] of Object.entries(value)) queue.push([child, base && [...base, name]]);
      } else if (!dataKeywords.has(keyword)) queue.push([value]);
    }
  }
  return [...inputs.values()];
}

/** Anything but plain printable ASCII travels as base64, so an argument can never end its header. */
function encode(value: string): string {
  const isPlain = /^[\x20-\x7e]+$/.test(value) && value === value.trim() && !value.startsWith('=?base64?');
  return isPlain ? value : `=?base64?${Buffer.from(value).toString('base64')}?=`;
}

const inputsBySchema = new WeakMap<JsonObject, MirroredInput[]>();

/** The headers that repeat a call's name and marked arguments, as names and values in turn. */
export function mirroredHeaders(call: Pick<CallRequest, 'remoteName' | 'arguments' | 'definition'>): string[] {
  const { inputSchema } = call.definition;
  let inputs = inputsBySchema.get(inputSchema);
  if (!inputs) {
    inputs = mirroredInputs(inputSchema) ?? [];
    inputsBySchema.set(inputSchema, inputs);
  }
  const headers = ['mcp-name', encode(call.remoteName)];
  for (const { path, header } of inputs) {
    const value = path.reduce<unknown>((node, name) => (isJsonObject(node) ? node[name] : undefined), call.arguments);
    if (['string', 'number', 'boolean'].includes(typeof value)) headers.push(header, encode(String(value)));
  }
  return headers;
}
