import type { JsonObject } from '@/lib/policy/json';
import { type Reading, risky } from './evidence';
import { readSql } from './sql/read-sql';
import type { ToolProfile } from './tool-profile';

/** An update whose rows are picked by a filter, when the filter is empty: an UPDATE without a condition. */
export function readUnfilteredUpdate(
  { action, inputs, selectors, mentions }: ToolProfile,
  args: JsonObject,
): Reading | undefined {
  if (action.verb !== 'update' && ![...selectors].some((key) => /^update(?:_?many)?$/i.test(String(args[key]))))
    return undefined;
  const many = [...action.object, ...[...selectors].map((key) => String(args[key]))].some((word) =>
    /many$/i.test(word),
  );
  const inTable = mentions.sql || inputs.has('collection') || inputs.has('table');
  const filters = [...inputs.keys()].filter(
    (key) => /^(?:filter|where|conditions?)(?:_?clause)?$/i.test(key) || (many && key === 'query'),
  );
  const given = Object.keys(args);
  if (filters.length === 0 || !(many || inTable) || action.object.includes('one') || given.length === 0)
    return undefined;
  if (given.some((key) => /^(?:_|record_?|row_?)?ids?$/i.test(key))) return undefined;
  const filter = filters.map((key) => args[key]).find((value) => value !== '{}' && Object.keys(value ?? {}).length > 0);
  const clause = typeof filter === 'string' && mentions.sql && filter.length < 4096 && !filter.startsWith('{');
  const picks = clause
    ? readSql(`UPDATE t SET a = 1 WHERE ${filter}`).risks.every(({ category }) => category !== 'delete')
    : filter !== undefined;
  return picks ? undefined : risky('delete', 'Overwrite values in what may be every record', 'Overwrite records');
}
