import { type Node, parsePlPgSQLSync, parseSync } from 'libpg-query';
import { combine, plain, type Reading, risky } from '@/lib/policy/classifier/evidence';
import { quote, uncapitalise } from '@/lib/policy/classifier/phrases';
import { namesOf } from './condition';
import { changeAccess, opaque } from './consequences';
import { isGraveWord, splitStatements } from './dialects';
import { isBuiltIn } from './functions';
import { optionNames, readNode } from './postgres-nodes';

/** Undefined when Postgres would not take the text. The library replaces its own instance after a crash. */
export function readPostgres(sql: string): Reading | undefined {
  let tree: ReturnType<typeof parseSync>;
  try {
    tree = parseSync(sql);
  } catch {
    return undefined;
  }
  const readings: Reading[] = [];
  const aliases: string[] = [];
  let bytes: Buffer | undefined;
  for (const { stmt, stmt_location: start = 0, stmt_len: length } of tree.stmts ?? []) {
    if (stmt && ('DoStmt' in stmt || 'CreateFunctionStmt' in stmt)) {
      bytes ??= Buffer.from(sql);
      readings.push(readRoutine(stmt, bytes.toString('utf8', start, length ? start + length : undefined)));
    }
    walk(stmt, readings, aliases);
  }
  return combine([...readings, ...readAliases(aliases, sql)]);
}

function walk(value: unknown, readings: Reading[], aliases: string[]): void {
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (const each of value) walk(each, readings, aliases);
    return;
  }
  const node = value as Node;
  for (const [type, child] of Object.entries(value)) {
    if (type === 'aliasname') aliases.push(child);
    if (type === 'ColumnRef') aliases.push(namesOf(child.fields).at(-1) ?? '');
    if (typeof child !== 'object' || type === 'A_Const' || type === 'ColumnRef') continue;
    const onlyPlanned = type === 'ExplainStmt' && !optionNames(child.options).includes('analyze');
    if (type === 'ResTarget' && child.name) aliases.push(child.name);
    const reading = /^(?:FuncCall|[A-Z]\w+Stmt)$/.test(type) ? readNode(type, node) : undefined;
    if (reading) readings.push(reading);
    walk(child, onlyPlanned ? [] : readings, aliases);
  }
}

/** T-SQL needs no semicolon, so what Postgres takes for an alias or a column may begin the next statement there. */
function readAliases(aliases: string[], sql: string): Reading[] {
  const suspects = new Set(aliases.filter((alias) => isGraveWord(alias) && alias !== 'call'));
  if (suspects.size === 0) return [];
  const unquoted = splitStatements(sql, 'transactsql').statements.flatMap(({ graveWords }) => graveWords);
  return [...suspects]
    .filter((word) => unquoted.some((at) => sql.slice(at, at + word.length).toLowerCase() === word))
    .map((word) => {
      const summary = `Run SQL that SQL Server would read as a further ${word.toUpperCase()} statement`;
      return /^(?:delete|drop|truncate)$/.test(word) ? risky('delete', summary, 'Run SQL') : opaque(summary);
    });
}

/** A trigger or a view can run a function later with no card, so its body is judged when it is defined. */
function readRoutine(node: Node, sql: string): Reading {
  if (!('CreateFunctionStmt' in node)) {
    const block = opaque('Run a block of procedural code whose effect is not known');
    const { risks, effect } = within('Run a block of code that can', readProcedural(sql));
    return combine([block, { risks: risks.filter(({ category }) => category !== 'unknown'), effect }]);
  }
  const { funcname, options = [], sql_body: inline } = node.CreateFunctionStmt;
  const name = namesOf(funcname).at(-1) ?? '';
  const option = (key: string) =>
    options
      .flatMap((each) => ('DefElem' in each && each.DefElem.defname === key ? (each.DefElem.arg ?? []) : []))
      .at(0);
  const [security, body, language] = [option('security'), option('as'), option('language')];
  if (security && 'Boolean' in security && security.Boolean.boolval) {
    return changeAccess(`Define the function ${quote(name)}, which runs with its owner's privileges`);
  }
  if (isBuiltIn(name.toLowerCase())) return opaque(`Define a function under the built-in name ${quote(name)}`);
  const text = body && 'List' in body ? namesOf(body.List.items).join(' ') : '';
  const kind = namesOf(language && [language])[0]?.toLowerCase();
  const reading = inline
    ? plain('read')
    : kind === 'plpgsql'
      ? readProcedural(sql)
      : kind === 'sql'
        ? readPostgres(text)
        : undefined;
  if (!reading) return opaque(`Define the function ${quote(name)}, whose effect is not known`);
  return combine([plain('harmless'), within(`Define the function ${quote(name)}, which can`, reading)]);
}

const within = (lead: string, reading: Reading = plain('read')): Reading => ({
  ...reading,
  risks: reading.risks.map((each) => ({ ...each, summary: `${lead} ${uncapitalise(each.summary)}`, act: 'Run SQL' })),
});

function readProcedural(sql: string): Reading | undefined {
  const readings: (Reading | undefined)[] = [];
  try {
    const nodes: unknown[] = [parsePlPgSQLSync(sql)];
    for (const node of nodes) {
      for (const [key, child] of Object.entries(node ?? {})) {
        if (/dyn/.test(key)) readings.push(opaque('Run SQL that is put together as it runs'));
        if (typeof child === 'object') nodes.push(child);
      }
      const { query, parseMode } = (node ?? {}) as { query?: unknown; parseMode?: number };
      if (typeof query === 'string')
        readings.push(readPostgres(parseMode ? `SELECT ${query.replace(':=', '=')}` : query));
    }
  } catch {
    return undefined;
  }
  return combine(readings.map((each) => each ?? opaque('Run SQL that could not be read')));
}
