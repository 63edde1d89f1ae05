import mysql from 'node-sql-parser/build/mysql.js';
import sqlite from 'node-sql-parser/build/sqlite.js';
import transactsql from 'node-sql-parser/build/transactsql.js';
import { combine, plain, type Reading, risky } from '@/lib/policy/classifier/evidence';
import { quote } from '@/lib/policy/classifier/phrases';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { changeAccess, deleteRows, dropColumn, dropObjects, opaque, updateRows, writeRows } from './consequences';
import { type Dialect, isGraveWord } from './dialects';
import { readFunction } from './functions';

const parsers = { mysql: new mysql.Parser(), sqlite: new sqlite.Parser(), transactsql: new transactsql.Parser() };

/** Looks that these parsers may take at the text of one call. They backtrack, at worst exponentially. */
export interface Fuel {
  left: number;
}

/** Ordinary SQL takes 30 to 40 looks a character. */
export const newFuel = (): Fuel => ({ left: 400_000 });

/** Stands in for the string, and stops the parser when the fuel is gone. */
function metered(text: string, fuel: Fuel): string {
  const spend = () => {
    if (--fuel.left < 0) throw new RangeError('Out of fuel');
    return text;
  };
  const input = {
    length: text.length,
    charAt: (at: number) => spend().charAt(at),
    charCodeAt: (at: number) => spend().charCodeAt(at),
    substr: (at: number, length: number) => spend().slice(at, at + length),
    substring: (from: number, to: number) => spend().substring(from, to),
  };
  return input as unknown as string;
}

// Places where a grave word does not begin a statement of its own.
const subordinate = /'[^']*'|"[^"]*"|\b(?:on|for|key|do)\s+(?:delete|update)\b|\btruncate\s*\(|^\w+/gi;

/** One statement, as `splitStatements` wrote it. Undefined when the dialect's parser does not take it. */
export function readOtherDialect(text: string, dialect: Exclude<Dialect, 'postgres'>, fuel: Fuel): Reading | undefined {
  let tree: unknown;
  try {
    const native =
      dialect === 'mysql'
        ? text.replaceAll('"', '`')
        : dialect === 'transactsql'
          ? text.replace(/"([^"]*)"/g, '[$1]')
          : text;
    tree = parsers[dialect].astify(metered(native, fuel), { database: dialect, trimQuery: false });
  } catch {
    return undefined;
  }
  const [statement, second] = objects(tree);
  const own = statement && !second ? readStatement(statement, text) : undefined;
  if (!own) return undefined;
  const reading = combine([own, ...readCalls(tree)]);
  // These grammars are lenient, and may take the start of another statement for a name.
  const words = text.replace(subordinate, ' ').match(/[a-z_]\w*/gi) ?? [];
  const stray = words.find(
    (word) => isGraveWord(word) && !(statement?.type === 'alter' && /^(?:drop|alter)$/i.test(word)),
  );
  return stray && reading.risks.length === 0 ? undefined : reading;
}

const objects = (value: unknown): JsonObject[] => [value].flat().filter(isJsonObject);

function nameOf(value: unknown): string {
  if (!isJsonObject(value)) return typeof value === 'string' ? value : '';
  return nameOf(value.column ?? value.expr ?? value.value);
}

function readStatement(node: JsonObject, text: string): Reading | undefined {
  const tables = objects(node.table ?? node.name).map(({ db, table }) => [db, table].filter(Boolean).join('.'));
  const table = tables[0] ?? '';
  const keyword = String(node.keyword ?? '').toLowerCase();
  switch (node.type) {
    case 'select':
    case 'use':
      return plain(/\binto\b/i.test(text) ? 'harmless' : 'read');
    case 'insert':
      return /^insert\s+(?:or\s+replace|overwrite)\b/i.test(text) ? replaceRows(table) : writeRows(table);
    case 'replace':
      return replaceRows(table);
    case 'update':
      return updateRows(
        table,
        picksRows(node.where) &&
          objects(node.table)
            .slice(1)
            .every((joined) => joined.on)
          ? 'real'
          : node.where || node.limit || tables.length > 1
            ? 'loose'
            : 'none',
      );
    case 'delete':
      return deleteRows(table, /^delete\s+from\s+\S+$/i.test(text));
    case 'truncate':
      return deleteRows(table, true);
    case 'drop':
      return dropObjects(keyword || 'table', tables.filter(Boolean));
    case 'alter':
      return node.table
        ? combine(objects(node.expr).map((change) => readAlter(change, table)))
        : opaque('Alter a database object');
    case 'create':
      if (/^create\s+or\s+replace\s+(?:\w+\s+)?table\b/i.test(text))
        return risky('delete', `Replace the table ${quote(table)}`, 'Replace table');
      if (/^(?:user|role)$/.test(keyword)) return changeAccess('Create a database user');
      return /^(?:table|index|view|database|schema)$/.test(keyword)
        ? plain('harmless')
        : opaque('Define code that the database runs later');
    case 'grant':
    case 'revoke':
      return changeAccess('Change database privileges');
    case 'transaction':
    case 'declare':
      return plain('read');
    case 'rename':
      return plain('harmless');
    default:
      return undefined;
  }
}

const replaceRows = (table: string) =>
  risky('delete', `Replace whole rows of ${quote(table)} that have the same key`, 'Replace rows');

function readAlter({ action, resource, column, engine }: JsonObject, table: string): Reading {
  if (/^(?:blackhole|memory)$/i.test(String(engine)))
    return risky('delete', `Move ${quote(table)} to an engine that does not keep its rows`, 'Change engine');
  if (resource === 'partition' && action !== 'add')
    return risky('delete', `Change partitions of ${quote(table)}, which can drop their rows`, 'Change partitions');
  if (action !== 'drop' || /^(?:index|key|constraint)$/.test(String(resource))) return plain('harmless');
  return dropColumn(table, nameOf(column));
}

/** Narrower than the reading of Postgres conditions: some column must equal, or lie below, given values. */
function picksRows(where: unknown): boolean {
  if (!isJsonObject(where)) return false;
  const { operator, left, right } = where;
  // This parser does not always bind OR more loosely than AND, so any OR disqualifies.
  if (operator === 'AND')
    return !/"operator":"(?:OR|XOR|\|\|)"/.test(JSON.stringify(where)) && [left, right].some(picksRows);
  const column = isJsonObject(left) && left.type === 'column_ref';
  return (
    column &&
    /^(?:=|IN|<|<=|IS|BETWEEN)$/.test(String(operator)) &&
    !/column_ref|"operator":"OR"/.test(JSON.stringify(right))
  );
}

function readCalls(tree: unknown): Reading[] {
  const readings: Reading[] = [];
  const nodes = objects(tree);
  for (const node of nodes) {
    if (node.type === 'function') {
      const { schema, name } = isJsonObject(node.name) ? node.name : { schema: undefined, name: node.name };
      readings.push(readFunction([schema ?? [], name].flat().map(nameOf)));
    }
    if (/^(?:out|dump)file$/i.test(String(node.keyword))) readings.push(opaque('Write a file on the database server'));
    for (const child of Object.values(node))
      for (const each of [child].flat(3)) if (isJsonObject(each)) nodes.push(each);
  }
  return readings;
}
