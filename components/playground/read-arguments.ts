import { callRefusalWording } from '@/lib/policy/admission/call-refusals';
import { canonicalJson } from '@/lib/policy/admission/canonical-json';
import { findArgumentProblem } from '@/lib/policy/admission/check-arguments';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import type { SchemaField } from './schema-fields';

/** What is typed in each field. An empty one is left out of the call. */
export type FieldTexts = ReadonlyMap<string, string>;

/** `field` is the one at fault, if there is one. */
export type Reading = { args: JsonObject } | { problem: string; field?: string };

/** Checked against the text, since parsing has already rounded a number that is too long. */
function readJson(text: string): { value: unknown } | { problem: string } {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return { problem: `This is not valid JSON: ${(error as SyntaxError).message}` };
  }
  const refusal = findArgumentProblem(value, text);
  return refusal
    ? { problem: `${callRefusalWording[refusal].cause} ${callRefusalWording[refusal].remedy}` }
    : { value };
}

export function readRaw(text: string): Reading {
  const read = readJson(text.trim() || '{}');
  if ('problem' in read) return read;
  return isJsonObject(read.value) ? { args: read.value } : { problem: 'The arguments must be one JSON object: { … }.' };
}

function readField({ kind }: SchemaField, text: string) {
  if (kind === 'text') return { value: text };
  if (kind === 'lines') return { value: text.split('\n').filter(Boolean) };
  if (kind === 'number' && !/^\s*-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?\s*$/i.test(text)) {
    return { problem: 'Enter a number, such as 12 or 0.5.' };
  }
  return readJson(text);
}

export function readFields(fields: readonly SchemaField[], texts: FieldTexts): Reading {
  const entries: [string, unknown][] = [];
  for (const field of fields) {
    const text = texts.get(field.name);
    if (!text) continue;
    const read = readField(field, text);
    if ('problem' in read) return { problem: read.problem, field: field.name };
    entries.push([field.name, read.value]);
  }
  return { args: Object.fromEntries(entries) };
}

function textOf({ kind, choices }: SchemaField, value: unknown): string {
  if (kind === 'text' && typeof value === 'string') return value;
  if (kind === 'lines' && Array.isArray(value)) return value.join('\n');
  const json = JSON.stringify(value);
  return kind === 'choice' && !choices.includes(json) ? '' : json;
}

/** Undefined when the form cannot hold these arguments exactly. */
export function fillFields(fields: readonly SchemaField[], args: JsonObject): FieldTexts | undefined {
  const given = fields.filter(({ name }) => Object.hasOwn(args, name));
  const texts = new Map(given.map((field) => [field.name, textOf(field, args[field.name])]));
  const back = readFields(fields, texts);
  return 'args' in back && canonicalJson(back.args) === canonicalJson(args) ? texts : undefined;
}
