import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { findCalls, type LoggedCall } from '@/lib/audit/find-calls';
import { findChanges } from '@/lib/audit/find-changes';
import type { Change } from '@/lib/db/generated/client';
import { Download, defineOperation } from '@/lib/operations/define';
import type { JsonObject } from '@/lib/policy/json';
import { callFilters, changeFilters } from './filters';
import { callItemSchema, changeItemSchema, toCallItem, toChangeItem } from './items';

const format = z.enum(['csv', 'jsonl']).default('csv');
const pageSize = 2000;

export const exportCalls = defineOperation({
  route: 'GET /export/calls',
  summary: 'Download logged calls as CSV or JSON Lines, newest first',
  permission: 'console.read',
  input: z.strictObject({ format, ...callFilters }),
  async run({ db, journal }, { format, ...filter }) {
    await journal.flush();
    const pages = pagesOf<LoggedCall>((last) => findCalls(db.query, filter, pageSize, last));
    return download('calls', format, Object.keys(callItemSchema.shape), pages, toCallItem);
  },
});

export const exportChanges = defineOperation({
  route: 'GET /export/changes',
  summary: 'Download logged changes as CSV or JSON Lines, newest first',
  permission: 'console.read',
  input: z.strictObject({ format, ...changeFilters }),
  async run({ db }, { format, ...filter }) {
    const pages = pagesOf<Change>((last) => findChanges(db, filter, pageSize, last && Number(last.seq)));
    return download('changes', format, Object.keys(changeItemSchema.shape), pages, toChangeItem);
  },
});

async function* pagesOf<Row>(readAfter: (last: Row | undefined) => Promise<Row[]>) {
  for (let page = await readAfter(undefined); page.length > 0; page = await readAfter(page.at(-1))) yield page;
}

// A spreadsheet runs a cell that starts with one of these, also after blanks; and a terminal obeys control characters.
function asText(text: string): string {
  const shown = text.replace(
    /[^\P{Cc}\t\n]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return /^\s*[=+\-@＝＋－＠]|^[\t\n]/.test(shown) ? `'${shown}` : shown;
}

const toCell = (value: unknown) =>
  value === null || typeof value === 'number'
    ? value
    : asText(typeof value === 'string' ? value : JSON.stringify(value));

function download<Row>(
  name: string,
  format: 'csv' | 'jsonl',
  columns: string[],
  pages: AsyncIterable<Row[]>,
  toItem: (row: Row) => JsonObject,
) {
  const toCsv = (items: JsonObject[]) =>
    stringify(
      items.map((item) => columns.map((column) => toCell(item[column]))),
      { quoted_string: true, record_delimiter: 'windows' },
    );
  async function* body() {
    // The byte order mark makes Excel read UTF-8.
    if (format === 'csv') yield `\uFEFF${columns.join(',')}\r\n`;
    for await (const page of pages) {
      const items = page.map(toItem);
      yield format === 'csv' ? toCsv(items) : items.map((item) => `${JSON.stringify(item)}\n`).join('');
    }
  }
  const type = format === 'csv' ? 'text/csv; charset=utf-8' : 'application/x-ndjson';
  return new Download(`gatehouse-${name}-${new Date().toISOString().slice(0, 10)}.${format}`, type, body());
}
