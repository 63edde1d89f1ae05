import type { Focus } from '@/lib/policy/classifier/verdict';
import type { JsonObject } from '@/lib/policy/json';
import { showHidden } from '@/lib/policy/text';
import { textStart } from './text-start';

export type Language = Exclude<Focus['kind'], 'message'>;

export interface ArgumentRow {
  /** With positions, as in `items[0].name`. */
  label: string;
  /** Without them, as in a condition. */
  path: string;
  /** A scalar, a list of scalars, or an empty object. */
  value: unknown;
  kind: Language | 'recipients' | 'subject' | 'body' | 'value';
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function* leaves(value: unknown, label: string, path: string): Generator<ArgumentRow> {
  if (Array.isArray(value) && value.some(isNested)) {
    for (const [index, item] of value.entries()) yield* leaves(item, `${label}[${index}]`, path);
  } else if (isNested(value) && !Array.isArray(value) && Object.keys(value).length > 0) {
    for (const [key, child] of Object.entries(value)) {
      yield* leaves(child, label ? `${label}.${key}` : key, path ? `${path}.${key}` : key);
    }
  } else yield { label, path, value, kind: 'value' };
}

function kindOf({ path, value }: ArgumentRow, focus: Focus | undefined): ArgumentRow['kind'] {
  if (!focus) return 'value';
  if (focus.kind !== 'message') return typeof value === 'string' && path === focus.path ? focus.kind : 'value';
  if (focus.recipientPaths.includes(path)) return 'recipients';
  if (value === focus.subject) return 'subject';
  return value === focus.body ? 'body' : 'value';
}

const order = ['recipients', 'subject', 'body'];
const rank = ({ kind }: ArgumentRow) => (kind === 'value' ? order.length : order.indexOf(kind));

/** Every value in the arguments exactly once, with those that the verdict rests on first. */
export function argumentRows(args: JsonObject, focus?: Focus): ArgumentRow[] {
  if (Object.keys(args).length === 0) return [];
  return [...leaves(args, '', '')]
    .map((row) => ({ ...row, kind: kindOf(row, focus) }))
    .sort((a, b) => rank(a) - rank(b));
}

const phoneLineChars = 36;

/** About how many lines these rows take on a phone. Counted rather than measured, so that a card never resizes. */
export function linesOnPhone(rows: ArgumentRow[]): number {
  return rows
    .flatMap(({ label, value }) => [label, value].flat())
    .flatMap((part) => showHidden(textStart(String(part))).split('\n'))
    .reduce((lines, line) => lines + Math.max(1, Math.ceil(line.length / phoneLineChars)), 0);
}
