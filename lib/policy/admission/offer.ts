import { fitsDepth, isJsonObject, type JsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import type { ToolDefinition } from '@/lib/policy/tool';
import { fingerprint } from './fingerprint';
import { readHints } from './hints';

/** One advertised tool, reduced to what Gatehouse keeps. A pin is one of these, frozen. */
export interface OfferedTool {
  definition: ToolDefinition;
  fingerprint: string;
  /** When false, the definition's schema is an empty stand-in. */
  validSchema: boolean;
}

const maxSchemaDepth = 2 * limits.argumentDepth;
const keptNameChars = 200;

/** Reads one entry of a tool list, however malformed. Icons, `_meta` and `outputSchema` end here. */
export function readOfferedTool(raw: unknown): OfferedTool {
  const tool = isJsonObject(raw) ? raw : {};
  const inputSchema = isObjectSchema(tool.inputSchema) ? tool.inputSchema : null;
  const prose = {
    name: typeof tool.name === 'string' ? tool.name.slice(0, keptNameChars) : '',
    ...(typeof tool.title === 'string' && { title: tool.title }),
    ...(typeof tool.description === 'string' && { description: tool.description }),
  };
  return {
    definition: { ...prose, inputSchema: inputSchema ?? {}, annotations: readHints(tool.annotations) },
    fingerprint: fingerprint({ ...prose, inputSchema }),
    validSchema: inputSchema !== null,
  };
}

/** Of tools that share a name, the first stands. */
export const offerByName = (offer: readonly OfferedTool[]): Map<string, OfferedTool> =>
  new Map(offer.toReversed().map((tool) => [tool.definition.name, tool]));

export const isSchema = (value: unknown): boolean => typeof value === 'boolean' || isJsonObject(value);

function isObjectSchema(schema: unknown): schema is JsonObject {
  if (!isJsonObject(schema)) return false;
  // Servers written in Go and C# send null for what they leave out.
  const properties = schema.properties ?? {};
  const required = schema.required ?? [];
  return (
    [schema.type ?? 'object'].flat().includes('object') &&
    isJsonObject(properties) &&
    Object.values(properties).every(isSchema) &&
    Array.isArray(required) &&
    required.every((name) => typeof name === 'string') &&
    fitsDepth(schema, maxSchemaDepth) &&
    Buffer.byteLength(JSON.stringify(schema)) <= limits.schemaBytes
  );
}
