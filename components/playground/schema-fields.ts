import type { JsonObject } from '@/lib/policy/json';
import { propertiesOf, resolveSchema } from './resolve-schema';

export interface SchemaField {
  name: string;
  /** `lines` is a list of strings, one on each line. */
  kind: 'text' | 'number' | 'choice' | 'lines' | 'json';
  required: boolean;
  description?: string;
  /** As JSON. */
  choices: string[];
  /** Shows the shape that is expected, or the server's default. */
  placeholder: string;
}

const typeOf = ({ type }: JsonObject) => {
  const types = [type].flat().filter((each) => each !== 'null');
  return types.length === 1 ? types[0] : undefined;
};

const blanks = new Map<unknown, unknown>([
  ['string', ''],
  ['number', 0],
  ['integer', 0],
  ['boolean', false],
]);

function shapeOf(given: unknown, root: JsonObject, depth = 3): unknown {
  const schema = resolveSchema(given, root);
  if (typeOf(schema) === 'array') return depth > 0 ? [shapeOf(schema.items, root, depth - 1)] : [];
  if (typeOf(schema) !== 'object') return blanks.get(typeOf(schema)) ?? null;
  const shown = depth > 0 ? propertiesOf(schema).slice(0, 6) : [];
  return Object.fromEntries(shown.map(([name, child]) => [name, shapeOf(child, root, depth - 1)]));
}

function kindOf(schema: JsonObject, root: JsonObject): SchemaField['kind'] {
  const type = typeOf(schema);
  if (Array.isArray(schema.enum) || type === 'boolean') return 'choice';
  if (type === 'string') return 'text';
  if (type === 'number' || type === 'integer') return 'number';
  return type === 'array' && typeOf(resolveSchema(schema.items, root)) === 'string' ? 'lines' : 'json';
}

/** A field for each of a tool's inputs, in the schema's order. */
export function schemaFields(root: JsonObject): SchemaField[] {
  const required = new Set(Array.isArray(root.required) ? root.required : []);
  return propertiesOf(root).map(([name, given]) => {
    const schema = resolveSchema(given, root);
    const kind = kindOf(schema, root);
    const choices = kind === 'choice' ? (Array.isArray(schema.enum) ? schema.enum : [true, false]) : [];
    const shape =
      kind === 'json' ? JSON.stringify(shapeOf(schema, root) ?? 'JSON') : kind === 'lines' ? 'One a line' : '';
    return {
      name,
      kind,
      required: required.has(name),
      description: typeof schema.description === 'string' ? schema.description : undefined,
      choices: [...new Set(choices.map((choice) => JSON.stringify(choice)))],
      placeholder: (schema.default === undefined ? shape : `Default: ${JSON.stringify(schema.default)}`).slice(0, 300),
    };
  });
}
