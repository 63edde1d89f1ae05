import { z } from 'zod';
import type { List } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';
import { callStatuses } from '@/lib/policy/outcome';

// A form sends a field that was left alone as an empty string.
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value: z.input<Schema> | '') => (value === '' ? undefined : value), schema.optional()).optional();

const moment = (timeOfDay: string) =>
  z
    .string()
    // In a query string an unescaped "+" arrives as a space.
    .transform((text) =>
      /^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T${timeOfDay}Z` : text.replace(/ (?=\d\d:\d\d$)/, '+'),
    )
    .pipe(
      z.iso.datetime({ offset: true, error: 'Expected a date, or a time with its zone, such as 2030-01-31T09:00:00Z' }),
    )
    .transform((text) => new Date(text))
    .refine((at) => at.getUTCFullYear() >= 1 && at.getUTCFullYear() <= 9999, 'Expected a year from 1 to 9999');

const text = optional(z.string().max(500));

export const changeFilters = {
  connectionId: text,
  agentId: text,
  from: optional(moment('00:00:00.000')),
  to: optional(moment('23:59:59.999')),
  q: text,
};

export const callFilters = { ...changeFilters, toolId: text, status: optional(z.enum(callStatuses)) };

export const paging = {
  limit: optional(z.coerce.number<number | string>().int().min(1).max(1000)),
  cursor: text,
};

export const defaultLimit = 50;

/** A cursor is whole numbers joined by hyphens. */
export function readCursor(cursor: string, count: number): number[] {
  const parts = cursor.split('-');
  if (parts.length === count && parts.every((part) => /^\d{1,14}$/.test(part))) return parts.map(Number);
  throw new Fault('invalid-input', 'cursor: Expected the nextCursor of an earlier page.');
}

/** `rows` were read with room for one more than `limit`, which tells whether another page follows. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  toItem: (row: Row) => Item,
  cursorOf: (row: Row) => number[],
): List<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(toItem), nextCursor: last ? cursorOf(last).join('-') : null };
}
