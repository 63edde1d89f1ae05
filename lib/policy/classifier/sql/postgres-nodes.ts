import type { AlterTableCmd, DropStmt, Node, RangeVar } from 'libpg-query';
import { combine, plain, type Reading, risky } from '@/lib/policy/classifier/evidence';
import { quote, quoteAll } from '@/lib/policy/classifier/phrases';
import { splitWords, wordSet } from '@/lib/policy/classifier/words';
import { isRealCondition, namesOf } from './condition';
import { changeAccess, deleteRows, dropColumn, dropObjects, opaque, updateRows, writeRows } from './consequences';
import { readFunction } from './functions';

const statements = (names: string) => new Set([...wordSet(names)].map((name) => `${name}Stmt`));

// A statement that is in no table here, and has no case below, gets a card.
const reads = statements('Select VariableShow Transaction DeclareCursor Fetch ClosePortal Prepare Deallocate Return');
const harmless = statements(`Create CreateTableAs CreateSchema CreateSeq CreateEnum CreateDomain CreateStats CreateTrig
  Createdb CompositeType Index View Rule Comment Rename AlterEnum AlterSeq AlterObjectSchema RefreshMatView Reindex Vacuum
  Lock Listen Unlisten Notify ConstraintsSet Merge AlterDomain CreateRange Cluster CheckPoint`);
const access = statements(`CreateRole AlterRole AlterRoleSet DropRole CreatePolicy AlterPolicy AlterOwner ReassignOwned
  AlterDefaultPrivileges GrantRole CreateUserMapping AlterUserMapping DropUserMapping SecLabel`);
const accessSettings = wordSet(`role session_authorization row_security session_replication_role password
  default_transaction_read_only transaction_read_only`);
const reachesOutside = /^(?:dblink|adminpack|http|pg_net|pg_cron|pl\w+u|plsh|\w+_fdw)$/;

export const optionNames = (options: Node[] = []) =>
  options.map((each) => ('DefElem' in each ? each.DefElem.defname?.toLowerCase() : ''));
const tableName = (table?: RangeVar) => [table?.schemaname, table?.relname].filter(Boolean).join('.');
const inWords = (type: string) => splitWords(type).slice(0, -1).join(' ');

/** What one node of the parse tree does by itself; undefined for a node that does nothing. */
export function readNode(type: string, node: Node): Reading | undefined {
  if ('FuncCall' in node) return readFunction(namesOf(node.FuncCall.funcname));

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
    const clauses = mergeWhenClauses.flatMap((each) => ('MergeWhenClause' in each ? each.MergeWhenClause : []));
    if (clauses.some(({ commandType }) => commandType === 'CMD_DELETE')) return deleteRows(tableName(relation), false);
    const loose = clauses.some(
      ({ commandType, matchKind, condition }) =>
        commandType === 'CMD_UPDATE' &&
        !isRealCondition(matchKind === 'MERGE_WHEN_NOT_MATCHED_BY_SOURCE' ? condition : joinCondition, ''),
    );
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
    // These change how later text is cut into strings or, in MySQL, reach beyond the session.
    return /^(?:standard_conforming_strings|sql_mode|client_encoding|master|replica|slave|global\b.*)$/.test(name)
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
  if (def && 'List' in def && optionNames(def.List.items).some((option) => option?.startsWith('security_'))) {
    return changeAccess(`Change whose privileges apply to ${quote(table)}`);
  }
  if (subtype === 'AT_ChangeOwner') return changeAccess(`Give ${quote(table)} another owner`);
  if (/^AT_Disable/.test(subtype)) return opaque(`Switch off triggers or rules of ${quote(table)}`);
  const using = subtype === 'AT_AlterColumnType' && def && 'ColumnDef' in def ? def.ColumnDef.raw_default : undefined;
  const cast = using && 'TypeCast' in using ? using.TypeCast.arg : using;
  if (cast && !('ColumnRef' in cast && namesOf(cast.ColumnRef.fields).join() === name)) {
    return risky('delete', `Rewrite the column ${quote(name)} in every row of ${quote(table)}`, 'Rewrite column');
  }
  return plain('harmless');
}
