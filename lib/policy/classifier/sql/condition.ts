import type { A_Expr, Node } from 'libpg-query';

export const namesOf = (nodes: Node[] | undefined): string[] =>
  (nodes ?? []).flatMap((node) => ('String' in node ? (node.String.sval ?? '') : []));

function columnsIn(node: unknown, found: string[] = []): string[] {
  if (typeof node !== 'object' || node === null) return found;
  const known = node as Node;
  if ('ColumnRef' in known) found.push(namesOf(known.ColumnRef.fields).join('.'));
  else if (!('SubLink' in known)) for (const child of Object.values(node)) columnsIn(child, found);
  return found;
}

const isId = (column = '') => /(?:^|[._])id$/.test(column);
const operatorOf = (node: Node) => ('A_Expr' in node ? (namesOf(node.A_Expr.name)[0] ?? '') : '');
const excludes = (node: Node) =>
  /^(?:<>|!)/.test(operatorOf(node)) || ('BoolExpr' in node && node.BoolExpr.boolop !== 'AND_EXPR');

/** Whether a WHERE picks rows by what they hold, unlike `1 = 1`, `id = id`, `id > 0` or `a = 1 OR true`. */
export function isRealCondition(node: Node | undefined, table: string): boolean {
  if (!node) return false;
  if ('BoolExpr' in node) {
    const { boolop, args = [] } = node.BoolExpr;
    const real = (each: Node) => isRealCondition(each, table);
    if (boolop === 'AND_EXPR') return args.some(real);
    if (boolop === 'NOT_EXPR') return args.every((each) => ('ColumnRef' in each || 'SubLink' in each) && real(each));
    // Branches that exclude, or that point both ways, can add up to every row.
    const directions = new Set(args.map((each) => operatorOf(each).charAt(0)));
    return args.every((each) => real(each) && !excludes(each)) && !(directions.has('<') && directions.has('>'));
  }
  if ('SubLink' in node) {
    const { subselect, testexpr } = node.SubLink;
    if (!subselect || !('SelectStmt' in subselect)) return false;
    const { whereClause, limitCount, fromClause = [] } = subselect.SelectStmt;
    const elsewhere = fromClause.every((from) => !('RangeVar' in from) || from.RangeVar.relname !== table);
    if (!testexpr) {
      const columns = columnsIn(whereClause);
      // Every row matches itself.
      const selfJoin = !elsewhere && new Set(columns.map((column) => column.split('.').at(-1))).size === 1;
      return !selfJoin && columns.some((column) => column.includes('.')) && isRealCondition(whereClause, table);
    }
    return columnsIn(testexpr).length > 0 && (elsewhere || !!limitCount || isRealCondition(whereClause, ''));
  }
  if ('NullTest' in node) return node.NullTest.nulltesttype === 'IS_NULL' && columnsIn(node).length > 0;
  if ('BooleanTest' in node) return isRealCondition(node.BooleanTest.arg, table);
  if ('A_Expr' in node) return isRealComparison(node.A_Expr, table);
  return ('ColumnRef' in node && !isId(columnsIn(node)[0])) || 'CurrentOfExpr' in node;
}

const mirrored = (operator: string) => operator.replace(/^[<>](?!>)/, (sign) => (sign === '<' ? '>' : '<'));

function isRealComparison({ kind, lexpr, rexpr, name }: A_Expr, table: string): boolean {
  const operator = namesOf(name)[0] ?? '';
  if (lexpr && 'A_Const' in lexpr && rexpr && !('A_Const' in rexpr)) {
    const items = 'List' in rexpr ? (rexpr.List.items ?? []) : [];
    if (kind === 'AEXPR_IN') return operator === '=' && items.every((item) => columnsIn(item).length > 0);
    if (kind === 'AEXPR_OP' && operatorOf(rexpr) !== '||')
      return isRealComparison(
        { kind, lexpr: rexpr, rexpr: lexpr, name: [{ String: { sval: mirrored(operator) } }] },
        table,
      );
  }
  const own = (column: string) =>
    column.split('.').at(-2) === table ? column.slice(column.lastIndexOf('.') + 1) : column;
  const left = columnsIn(lexpr).map(own);
  const right = new Set(columnsIn(rexpr).map(own));
  // A condition on a joined table alone leaves out no row of this one.
  const ownColumn = [...left, ...right].some((column) => table === '' || !column.includes('.'));
  if (!ownColumn || left.some((column) => right.has(column))) return false;
  const counted =
    isId(left[0]) || (!!lexpr && 'FuncCall' in lexpr && /len/.test(namesOf(lexpr.FuncCall.funcname).join()));
  // Leaving out a few ids is all but every row.
  if ((operator === '<>' || kind === 'AEXPR_DISTINCT') && right.size === 0 && isId(left[0])) return false;
  if (operator === 'BETWEEN' && rexpr && 'List' in rexpr) return !(counted && isHuge(rexpr.List.items?.[1]));
  // MySQL reads `||` as OR.
  if (!rexpr || !('A_Const' in rexpr)) return !rexpr || operatorOf(rexpr) !== '||';
  const { sval, ival, isnull } = rexpr.A_Const;
  if (isnull) return kind !== 'AEXPR_DISTINCT';
  if (operator.startsWith('~~')) return !/^[%_]*%[%_]*$|^\*$/.test((sval?.sval ?? '').slice(0, 100));
  if (operator.startsWith('~')) return /[^.*+^$%()]/.test(sval?.sval ?? '');
  if (operator.startsWith('<')) return !(isId(left[0]) && isHuge(rexpr));
  const belowAll = ival !== undefined && (ival.ival ?? 0) <= (operator === '>=' ? 1 : 0);
  return !(belowAll && operator.startsWith('>') && counted);
}

const isHuge = (node?: Node) =>
  node !== undefined && 'A_Const' in node && Number(node.A_Const.ival?.ival ?? node.A_Const.fval?.fval) >= 999_999;
