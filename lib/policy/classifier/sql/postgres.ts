import { type AlterTableCmd, type DropStmt, type Node, parsePlPgSQLSync, parseSync, type RangeVar } from 'libpg-query';
import { combine, plain, type Reading, risky } from '@/lib/policy/classifier/evidence';
import { quote, quoteAll, uncapitalise } from '@/lib/policy/classifier/phrases';
import { splitWords, wordSet } from '@/lib/policy/classifier/words';
import { isRealCondition, namesOf } from './condition';
import { changeAccess, deleteRows, dropColumn, dropObjects, opaque, updateRows, writeRows } from './consequences';
import { isGraveWord } from './dialects';
import { isBuiltIn, readFunction } from './functions';

const statements = (names: string) => new Set([...wordSet(names)].map((name) => `${name}Stmt`));

// A statement that is in no table here, and has no case below, gets a card.
const reads = statements('Select VariableShow Transaction DeclareCursor Fetch ClosePortal Prepare Deallocate Return');
const harmless = statements(`Create CreateTableAs CreateSchema CreateSeq CreateEnum CreateDomain CreateStats CreateTrig
  Createdb CompositeType Index View Rule Comment Rename AlterEnum AlterSeq AlterObjectSchema RefreshMatView Reindex Vacuum
  Lock Listen Unlisten Notify ConstraintsSet Merge`);
const access = statements(`CreateRole AlterRole AlterRoleSet DropRole CreatePolicy AlterPolicy AlterOwner ReassignOwned
  AlterDefaultPrivileges GrantRole CreateUserMapping AlterUserMapping DropUserMapping SecLabel`);
const accessSettings = wordSet(`role session_authorization row_security session_replication_role password
  default_transaction_read_only transaction_read_only`);
const reachesOutside = /^(?:dblink|adminpack|http|pg_net|pg_cron|pl\w+u|plsh|\w+_fdw)$/;

/** Undefined when Postgres would not take the text. */
export function readPostgres(sql: string): Reading | undefined {
  let tree: ReturnType<typeof parseSync>;
  try {
    tree = parseSync(sql);
  } catch {
    return undefined;
  }
  const readings: Reading[] = [];
  for (const { stmt, stmt_location: start = 0, stmt_len: length } of tree.stmts ?? []) {
    // Only routines need their own text. The parser counts in bytes.
    const routine = stmt && ('DoStmt' in stmt || 'CreateFunctionStmt' in stmt);
    if (routine) readings.push(readRoutine(stmt, sliceBytes(sql, start, length)));
    walk(stmt, readings);
  }
  return combine(readings);
}

let encoded: { sql: string; bytes: Uint8Array } | undefined;
function sliceBytes(sql: string, start: number, length?: number): string {
  if (encoded?.sql !== sql) encoded = { sql, bytes: new TextEncoder().encode(sql) };
  return new TextDecoder().decode(encoded.bytes.subarray(start, length ? start + length : undefined));
}

function walk(value: unknown, readings: Reading[]): void {
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (const each of value) walk(each, readings);
    return;
  }
  const node = value as Node;
  if ('ExplainStmt' in node && !optionNames(node.ExplainStmt.options).includes('analyze')) return;
  for (const type in node) {
    if (type === 'A_Const' || type === 'ColumnRef') return;
    const reading = type.charCodeAt(0) < 97 ? readNode(type, node) : type === 'alias' ? readAlias(value) : undefined;
    if (reading) readings.push(reading);
    walk((value as Record<string, unknown>)[type], readings);
  }
}

const optionNames = (options: Node[] = []) => options.map((each) => ('DefElem' in each ? each.DefElem.defname : ''));
const tableName = (table?: RangeVar) => [table?.schemaname, table?.relname].filter(Boolean).join('.');
const inWords = (type: string) => splitWords(type).slice(0, -1).join(' ');

/** T-SQL needs no semicolon, so what Postgres takes for an alias may begin the next statement there. */
function readAlias(owner: { alias?: { aliasname?: string } }): Reading | undefined {
  const word = owner.alias?.aliasname ?? '';
  if (!isGraveWord(word) || word === 'call') return undefined;
  const summary = `Run SQL that SQL Server would read as a further ${word.toUpperCase()} statement`;
  return /^(?:delete|drop|truncate)$/.test(word) ? risky('delete', summary, 'Run SQL') : opaque(summary);
}

function readNode(type: string, node: Node): Reading | undefined {
  if ('FuncCall' in node) return readFunction(namesOf(node.FuncCall.funcname));
  if ('ResTarget' in node) return readAlias({ alias: { aliasname: node.ResTarget.name } });
  if ('AlterTableCmd' in node || !type.endsWith('Stmt')) return undefined;
  if ('SelectStmt' in node && node.SelectStmt.intoClause) return plain('harmless');
  if ('InsertStmt' in node) return writeRows(tableName(node.InsertStmt.relation));
  if ('DeleteStmt' in node) {
    const { relation, whereClause, usingClause } = node.DeleteStmt;
    return deleteRows(tableName(relation), !whereClause && !usingClause);
  }
  if ('UpdateStmt' in node) {
    const { relation, whereClause } = node.UpdateStmt;
    const real = isRealCondition(whereClause, relation?.alias?.aliasname ?? relation?.relname ?? '');
    return updateRows(tableName(relation), real ? 'real' : whereClause ? 'loose' : 'none');
  }
  if ('MergeStmt' in node) {
    const { relation, mergeWhenClauses = [], joinCondition } = node.MergeStmt;
    const commands = mergeWhenClauses.map((each) =>
      'MergeWhenClause' in each ? each.MergeWhenClause.commandType : '',
    );
    if (commands.includes('CMD_DELETE')) return deleteRows(tableName(relation), false);
    const loose = commands.includes('CMD_UPDATE') && !isRealCondition(joinCondition, '');
    return updateRows(tableName(relation), loose ? 'loose' : 'real');
  }
  if ('TruncateStmt' in node) {
    const { relations = [], behavior } = node.TruncateStmt;
    const tables = quoteAll(relations.map((each) => ('RangeVar' in each ? tableName(each.RangeVar) : '')));
    const more = behavior === 'DROP_CASCADE' ? ', and in the tables that refer to it' : '';
    return risky('delete', `Delete every row in ${tables}${more}`, 'Delete rows');
  }
  if ('DropStmt' in node) return readDrop(node.DropStmt);
  if ('DropdbStmt' in node) return dropObjects('database', [node.DropdbStmt.dbname ?? '']);
  if ('AlterTableStmt' in node) {
    const { relation, cmds = [] } = node.AlterTableStmt;
    return combine(
      cmds.flatMap((each) => ('AlterTableCmd' in each ? readAlter(each.AlterTableCmd, tableName(relation)) : [])),
    );
  }
  if ('GrantStmt' in node) {
    const { is_grant: grants, grantees = [] } = node.GrantStmt;
    const roles = quoteAll(grantees.map((each) => ('RoleSpec' in each && each.RoleSpec.rolename) || 'public'));
    return changeAccess(grants ? `Grant database privileges to ${roles}` : `Revoke database privileges from ${roles}`);
  }
  if ('CopyStmt' in node) {
    const { filename, is_program: program, is_from: loads } = node.CopyStmt;
    if (!filename) return plain(loads ? 'harmless' : 'read');
    return opaque(
      `${program ? 'Run the program' : loads ? 'Read the file' : 'Write the file'} ${quote(filename)} on the database server`,
    );
  }
  if ('VariableSetStmt' in node) {
    const name = node.VariableSetStmt.name?.toLowerCase() ?? 'all';
    if (accessSettings.has(name)) return changeAccess(`Change the session's ${quote(name)}`);
    // These change how later text is cut into strings, or where it is sent.
    return /^(?:standard_conforming_strings|sql_mode|client_encoding|global\b.*)$/.test(name)
      ? opaque(`Change the setting ${quote(name)}`)
      : plain('read');
  }
  if ('CreateExtensionStmt' in node) {
    const name = node.CreateExtensionStmt.extname ?? '';
    return reachesOutside.test(name)
      ? opaque(`Install ${quote(name)}, which reaches outside the database`)
      : plain('harmless');
  }
  if ('RenameStmt' in node && /ROLE|POLICY/.test(node.RenameStmt.renameType ?? ''))
    return changeAccess('Rename a role or policy');
  if ('CallStmt' in node)
    return opaque(
      `Call the procedure ${quote(namesOf(node.CallStmt.funccall?.funcname).join('.'))}, whose effect is not known`,
    );
  if (type === 'DoStmt' || type === 'CreateFunctionStmt' || type === 'ExplainStmt') return undefined;
  if (access.has(type)) return changeAccess(`Change who may do what in the database (${inWords(type)})`);
  if (reads.has(type) || harmless.has(type)) return plain(reads.has(type) ? 'read' : 'harmless');
  if (type.startsWith('Drop')) return risky('delete', `Drop database objects (${inWords(type)})`, 'Drop');
  return opaque(`Run a SQL statement (${inWords(type)}) whose effect is not known`);
}

function readDrop({ removeType = 'OBJECT_TABLE', objects = [], behavior }: DropStmt): Reading {
  const names = objects.map((each) => {
    const parts =
      'List' in each
        ? each.List.items
        : 'ObjectWithArgs' in each
          ? each.ObjectWithArgs.objname
          : 'TypeName' in each
            ? each.TypeName.names
            : [each];
    return namesOf(parts).join('.');
  });
  if (removeType === 'OBJECT_POLICY') return changeAccess(`Drop the row security policy ${quoteAll(names)}`);
  const kind = splitWords(removeType).slice(1).join(' ').replace('matview', 'materialized view');
  return dropObjects(kind, names, behavior === 'DROP_CASCADE');
}

function readAlter({ subtype = 'AT_AddColumn', name = '', def }: AlterTableCmd, table: string): Reading {
  if (subtype === 'AT_DropColumn') return dropColumn(table, name);
  if (/DisableRowSecurity|NoForceRowSecurity/.test(subtype))
    return changeAccess(`Switch row security off for ${quote(table)}`);
  if (subtype === 'AT_ChangeOwner') return changeAccess(`Give ${quote(table)} another owner`);
  if (/^AT_Disable/.test(subtype)) return opaque(`Switch off triggers or rules of ${quote(table)}`);
  if (subtype === 'AT_AlterColumnType' && def && 'ColumnDef' in def && def.ColumnDef.raw_default) {
    return risky('delete', `Rewrite the column ${quote(name)} in every row of ${quote(table)}`, 'Rewrite column');
  }
  return plain('harmless');
}

/** A trigger or a view can run a function later with no card, so its body is judged when it is defined. */
function readRoutine(node: Node, sql: string): Reading {
  if (!('CreateFunctionStmt' in node)) {
    const block = opaque('Run a block of procedural code whose effect is not known');
    return combine([block, within('Run a block of code that can', readProcedural(sql))]);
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
