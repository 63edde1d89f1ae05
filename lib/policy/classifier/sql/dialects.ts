export type Dialect = 'postgres' | 'mysql' | 'sqlite' | 'transactsql';

export interface Statement {
  /** Without comments, and with strings and names quoted the standard way, so that every parser cuts it alike. */
  text: string;
  /** Where words that can begin a dangerous statement stand as code in the original text. */
  graveWords: number[];
}

const graveWord =
  /^(?:delete|drop|truncate|update|merge|alter|exec|execute|call|grant|revoke|deny|kill|shutdown|backup|restore|dbcc|reconfigure|attach|outfile|dumpfile|load_file)$/i;

export const isGraveWord = (word: string) => graveWord.test(word);

const word = /[A-Za-z_\u0080-\uffff][\w$\u0080-\uffff]*/y;
const dollarTag = /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y;
const numberTail = /^(?:e\d*|x[\da-f]*)(?=delete$|drop$|truncate$|update$|exec(?:ute)?$|alter$|grant$|merge$)/i;
const batchEnd = /(?<=\n)go(?=[ \t]*(?:[\r\n]|$))/iy;
const runComment = /\/\*M?!\d*/y;
const lineEnd = { postgres: /[\r\n]/g, transactsql: /[\r\n]/g, mysql: /\n/g, sqlite: /\n/g };

function matchAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The statements of a text as one dialect cuts it. `whole` is false when a quote never closes. */
export function splitStatements(sql: string, dialect: Dialect): { statements: Statement[]; whole: boolean } {
  const statements: Statement[] = [];
  let current: Statement = { text: '', graveWords: [] };
  let inRunComment = false;
  const finish = () => {
    const text = current.text.trim();
    if (text) statements.push({ ...current, text });
    current = { text: '', graveWords: [] };
  };
  const mysql = dialect === 'mysql';
  for (let at = 0; at < sql.length;) {
    const char = sql.charAt(at);
    const pair = char + sql.charAt(at + 1);
    const name = matchAt(word, sql, at)?.[0];
    const tag = char === '$' && dialect === 'postgres' ? matchAt(dollarTag, sql, at)?.[0] : undefined;
    const escapeString = dialect === 'postgres' && (pair === "E'" || pair === "e'");
    let end = at + 1;
    let piece = char;
    if (escapeString || char === "'" || char === '"' || isNameQuote(char, dialect)) {
      const start = escapeString ? at + 1 : at;
      end = quoteEnd(sql, start, escapeString || (mysql && char !== '`'), dialect);
      if (end < 0) return { statements, whole: false };
      piece = standardQuote(sql.slice(start + 1, end - 1), sql[start] === "'" ? "'" : '"');
    } else if (name) {
      // T-SQL ends a number where it can, so `1eDELETE` is a number and a statement.
      const own = (/\d\.?$/.test(sql.slice(Math.max(at - 2, 0), at)) && numberTail.exec(name)?.[0]) || name;
      const endsBatch = dialect === 'transactsql' && own.length === 2 && matchAt(batchEnd, sql, at);
      [end, piece] = [at + own.length, endsBatch ? ';' : own === name ? name : `${own} `];
      if (isGraveWord(own)) current.graveWords.push(at);
    } else if (tag) {
      end = sql.indexOf(tag, at + tag.length) + tag.length;
      if (end < tag.length) return { statements, whole: false };
      piece = "''";
    } else if ((pair === '--' && !(mysql && sql.charCodeAt(at + 2) > 32)) || (mysql && char === '#')) {
      [end, piece] = [matchAt(lineEnd[dialect], sql, at)?.index ?? sql.length, ' '];
    } else if (pair === '/*') {
      // MySQL runs what stands in a comment that opens with `!`.
      const opener = mysql ? matchAt(runComment, sql, at)?.[0] : undefined;
      inRunComment ||= opener !== undefined;
      [end, piece] = [opener ? at + opener.length : commentEnd(sql, at, !mysql && dialect !== 'sqlite'), ' '];
    } else if (pair === '*/' && inRunComment) {
      [end, piece, inRunComment] = [at + 2, ' ', false];
    } else if (pair === '--') piece = '- ';
    if (piece === ';') finish();
    else current.text += piece;
    at = end;
  }
  finish();
  return { statements, whole: true };
}

const isNameQuote = (char: string, dialect: Dialect) =>
  char === '`'
    ? dialect === 'mysql' || dialect === 'sqlite'
    : char === '[' && (dialect === 'sqlite' || dialect === 'transactsql');

const standardQuote = (content: string, mark: string) => mark + content.replace(/['"`\\[\]]/g, '') + mark;

function quoteEnd(sql: string, start: number, backslashes: boolean, dialect: Dialect): number {
  const closer = sql[start] === '[' ? ']' : sql[start];
  const doubles = closer !== ']' || dialect !== 'sqlite';
  for (let at = start + 1; at < sql.length; at++) {
    if (backslashes && sql[at] === '\\') at++;
    else if (sql[at] === closer && !(doubles && sql[at + 1] === closer)) return at + 1;
    else if (sql[at] === closer) at++;
  }
  return -1;
}

function commentEnd(sql: string, start: number, nests: boolean): number {
  let depth = 1;
  for (let at = start + 2; at < sql.length; at++) {
    const step = sql.startsWith('*/', at) ? -1 : nests && sql.startsWith('/*', at) ? 1 : 0;
    depth += step;
    if (depth === 0) return at + 2;
    if (step !== 0) at++;
  }
  return sql.length;
}
