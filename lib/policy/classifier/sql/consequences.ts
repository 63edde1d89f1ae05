import { plain, type Reading, risky } from '@/lib/policy/classifier/evidence';
import { quote, quoteAll } from '@/lib/policy/classifier/phrases';

// What statements do, in the same words whichever parser read them.

export const deleteRows = (table: string, every: boolean) =>
  risky(
    'delete',
    every ? `Delete every row in ${quote(table)}` : `Delete the matching rows in ${quote(table)}`,
    'Delete rows',
  );

export const dropObjects = (kind: string, names: string[], cascade = false) => {
  const what = names.length > 0 ? `the ${kind}${names.length > 1 ? 's' : ''} ${quoteAll(names)}` : `a ${kind}`;
  return risky('delete', `Drop ${what}${cascade ? ', and everything that depends on it' : ''}`, `Drop ${kind}`);
};

export const dropColumn = (table: string, column: string) =>
  risky('delete', `Drop the column ${quote(column)} of ${quote(table)}, with its data`, 'Drop column');

export const changeAccess = (summary: string) => risky('access', summary, 'Change access');

export const opaque = (summary: string) => risky('unknown', summary, 'Run SQL');

export function writeRows(table: string): Reading {
  const system =
    /^(?:mysql\.|pg_catalog\.|pg_(?:authid|auth_members|shadow|class|policy|proc)$|sqlite_(?:master|schema)$)/i;
  return system.test(table) ? changeAccess(`Change the system table ${quote(table)}`) : plain('harmless');
}

/** `none` is no condition at all; `loose` is one that need not leave any row out. */
export function updateRows(table: string, condition: 'none' | 'loose' | 'real'): Reading {
  if (condition === 'real') return writeRows(table);
  const rows = condition === 'none' ? 'every row' : 'what may be every row';
  return risky('delete', `Overwrite values in ${rows} of ${quote(table)}`, 'Overwrite rows');
}
