export type Field = string | number | Date | null | undefined;

const special = /[\\\t\n\r\0]/;
const escapes: Record<string, string> = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r', '\0': '\uFFFD' };
const unescapes: Record<string, string> = { '\\': '\\', t: '\t', n: '\n', r: '\r' };

/** Text as Postgres can hold it: a NUL character or a lone surrogate becomes U+FFFD. */
export const storable = (text: string): string => text.replaceAll('\0', '\uFFFD').toWellFormed();

/**
 * One field in the text format of Postgres's COPY. Fields joined by tabs are at once a line of the journal, the text
 * under an entry's hash and a row to load, so a call is encoded only once.
 */
export function encodeField(field: Field): string {
  if (typeof field === 'string') {
    return special.test(field) ? field.replace(/[\\\t\n\r\0]/g, (character) => escapes[character] as string) : field;
  }
  if (field === null || field === undefined) return '\\N';
  return typeof field === 'number' ? String(field) : (field.toJSON() ?? 'invalid');
}

export const encodeLine = (fields: Field[]): string => fields.map(encodeField).join('\t');

export const decodeLine = (line: string): (string | null)[] =>
  line
    .split('\t')
    .map((field) => (field === '\\N' ? null : field.replace(/\\([\\tnr])/g, (_, name) => unescapes[name] as string)));
