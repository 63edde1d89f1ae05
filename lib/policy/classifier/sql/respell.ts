/**
 * Phrases of other dialects that change nothing about danger, and how Postgres (the faster parser) spells them.
 * What is replaced holds no call and no statement, so the parser still sees all of those.
 */
const respellings: [RegExp, string][] = [
  [/^(?:analyze|optimize|check|checksum)\s+table\b/, 'ANALYZE'],
  [/^(?:explain\s+(?:query\s+plan|extended|format\s*=\s*\w+)\b|desc(?:ribe)?(?=\s+select\b))/, 'EXPLAIN'],
  [/^insert\s+(?:or\s+)?ignore\b/, 'INSERT'],
  [/^create\s+or\s+alter(?=\s+view\b)/, 'CREATE'],
  [/\b(?=(?:create|insert)\s)(?<=^if\s[^;]{1,500})/, ';'],
  [/^(?:if\b|print\b|set\s+@\w+\s*:?=(?=[^,]*$))/, 'SELECT '],
  [/\bselect\s+(?:distinct\s+)?top\s*(?:\d+\b|\(\d+\))(?:\s+percent\b)?(?:\s+with\s+ties\b)?/, 'SELECT '],
  [/\blimit\s+\d+\s*,\s*\d+/, 'LIMIT 1'],
  [/\binterval\s+-?\d+\s+(?:second|minute|hour|day|week|month|quarter|year)\b/, "INTERVAL '1'"],
  [/\b(?:regexp|rlike)\s+\?/, '~ $1'],
  [/\b(?:regexp|rlike)(?=\s+')/, '~'],
  [/\b(?:glob|match)(?=\s+')/, 'LIKE'],
  [/\b(?:div|mod)(?=\s+\w)/, '/'],
  [/\b(?:try|safe)_cast\b/, 'CAST'],
  [/\bn?varchar\s*\(max\)/, 'text'],
  [/\bseparator(?=\s*')/, ','],
  [/\b(?:cross|outer)\s+apply\b/, 'CROSS JOIN'],
  [/\bqualify\b/, 'HAVING'],
  [/\b(?:use|force|ignore)\s+index\s*\((?:[\w\s,]|"\w+"){1,200}\)/, ' '],
  [/\bwith\s*\((?:nolock|readpast|rowlock|updlock|holdlock|[,\s])+\)|\boption\s*\((?:recompile|maxdop \d+)\)/, ' '],
  [/\b(?:with\s+rollup|lock\s+in\s+share\s+mode|group\s+by\s+all|sql_calc_found_rows|sql_no_cache)\b/, ' '],
  [/\bfor\s+(?:json|xml)\s+(?:path|auto|raw)\b(?:\(''\))?|\bformat\s+(?:json|csv|tsv|pretty)\w*$/, ' '],
  [/\boutput\s+(?:inserted|deleted)\.[\w*]+(?:\s*,\s*(?:inserted|deleted)\.[\w*]+){0,50}/, ' '],
  [/\*\s*(?:except|exclude)\s*\(\w+(?:\s*,\s*\w+){0,50}\)/, '*'],
  [/(?<=[a-z_]):(?=[a-z_])/, '.'],
  [/(?<=(?:[=(,<>]|\b(?:limit|offset|like))\s?)(?:\?|[:@]@?\w+)/, ' $1'],
];

const outsideQuotes = respellings.map(([phrase, spelling]) => ({
  occurs: new RegExp(phrase, 'i'),
  pattern: new RegExp(`('[^']*'|"[^"]*")|${phrase.source}`, 'gi'),
  spelling,
}));

/** A statement from `splitStatements`, in which no quote holds another. */
export const respell = (statement: string): string =>
  outsideQuotes.reduce(
    (text, { occurs, pattern, spelling }) =>
      occurs.test(text) ? text.replace(pattern, (_, quoted?: string) => quoted ?? spelling) : text,
    statement,
  );
