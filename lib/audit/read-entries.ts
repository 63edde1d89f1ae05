import { type Query, quoteName } from '@/lib/db/sql';
import { callColumns } from './call-record';
import type { EntryKind, Link } from './chain';
import { encodeLine, type Field } from './line';
import { changeColumns } from './record-change';

export interface Entry extends Link {
  kind: EntryKind;
  at: Date;
  /** The text under its hash. */
  line: string;
}

const tables = [
  { kind: 'call', table: '"Call"', columns: callColumns },
  { kind: 'change', table: '"Change"', columns: changeColumns },
] as const;

export const entriesAtOnce = 2000;

/** Calls and changes after one place in the chain and up to another, in order. */
export async function readEntries(query: Query, afterSeq: number, lastSeq: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const { kind, table, columns } of tables) {
    const rows = await query<Link & { at: Date } & Record<string, Field>>(
      `SELECT seq, hash, ${columns.map(quoteName)} FROM ${table} WHERE seq > $1 AND seq <= $2`,
      [afterSeq, lastSeq],
    );
    for (const row of rows) {
      entries.push({
        kind,
        seq: row.seq,
        hash: row.hash,
        at: row.at,
        line: encodeLine(columns.map((name) => row[name])),
      });
    }
  }
  return entries.sort((a, b) => a.seq - b.seq);
}
