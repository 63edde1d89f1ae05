import { combine, plain, type Reading, risk, unread } from '@/lib/policy/classifier/evidence';
import type { Category } from '@/lib/policy/classifier/verdict';
import { type Dialect, type Statement, splitStatements } from './dialects';
import { readHousekeeping } from './housekeeping';
import { type Fuel, newFuel, readOtherDialect } from './other-dialects';
import { readPostgres } from './postgres';
import { respell } from './respell';

const otherDialects = ['mysql', 'sqlite', 'transactsql'] as const;

/** Without one of these, every dialect cuts a text into the same strings, names and comments. */
const cutDifferently = /[\\`[#$]|--|\/\*|\bgo\b/i;

/** Another dialect's way of quoting names: a statement that holds one cannot run here. */
const foreignMarks: Partial<Record<Dialect, RegExp>> = {
  mysql: /\[/,
  transactsql: /`/,
  postgres: /`|(?:\.|,|\b(?:select|from|join|into|update|table|set|where|by)|\btop\s*[\d()]+)\s*\[/i,
};

const leadingWords: [RegExp, Category, string][] = [
  [
    /^(?:(?:create|alter|drop|rename)\s+(?:user|role|login)|grant|revoke|deny|set\s+password)\b/i,
    'access',
    'change who may do what',
  ],
  [/^(?:delete|drop|truncate|create\s+or\s+replace\s+table|insert\s+overwrite)\b/i, 'delete', 'delete data'],
];

/** The most dangerous reading of a text, among the dialects. `parsed` is false when none takes all of it. */
export function readSql(sql: string, fuel: Fuel = newFuel()): Reading & { parsed: boolean } {
  // A C parser stops at a NUL, and the database may not.
  if (sql.includes('\0')) return { ...unread('unreadable', 'SQL'), parsed: false };
  const postgres = readPostgres(sql);
  if (postgres && !cutDifferently.test(sql)) return { ...postgres, parsed: true };

  const standard = postgres ? splitStatements(sql, 'postgres').statements : [];
  const known = new Map<string, Reading | undefined>(standard.map(({ text }) => [text, plain('read')]));
  // Some servers split a batch themselves, and run the statements before one that fails.
  const all: readonly Dialect[] = postgres ? otherDialects : [...otherDialects, 'postgres'];
  const dialects = cutDifferently.test(sql) ? all : (['transactsql'] as const);
  const cuts = dialects.map((dialect) => readCut(sql, dialect, known, fuel));
  const accepted = postgres ? standard : cuts.find((cut) => cut.whole && cut.rest.length === 0)?.statements;
  const readings = [postgres ?? plain('read')];
  const stated = new Set(postgres?.risks.map(({ summary }) => summary));
  for (const { dialect, readings: found } of cuts) {
    for (const reading of found) readings.push(postgres ? onlyIn(dialect, reading, stated) : reading);
  }

  // What a dialect could not parse matters when it shows as code a grave word that the accepted reading passed over.
  const seen = new Set(accepted?.flatMap((statement) => statement.graveWords));
  const rest = cuts
    .flatMap((cut) => cut.rest)
    .filter(({ graveWords }) => !accepted || graveWords.some((at) => !seen.has(at)));
  for (const [pattern, category, consequence] of leadingWords) {
    const shown = readings.some(({ risks }) => risks.some((each) => each.category === category));
    if (shown || !rest.some(({ text }) => pattern.test(text))) continue;
    readings.push({ risks: [risk(category, `Run SQL that appears to ${consequence}`, 'Run SQL')], effect: 'write' });
  }
  // Whether MySQL runs such a comment depends on its version, and with that where any quote in it ends.
  const byVersion = /\/\*M?!/.test(sql) && /['"`#]|--/.test(sql);
  if (!accepted || rest.length > 0 || byVersion) readings.push(unread('unreadable', 'SQL'));
  return { ...combine(readings), parsed: accepted !== undefined };
}

const databases = { postgres: 'Postgres', mysql: 'MySQL', sqlite: 'SQLite', transactsql: 'SQL Server' };

/** A risk that Postgres does not share is said with its condition, once. */
function onlyIn(dialect: Dialect, reading: Reading, stated: Set<string>): Reading {
  const fresh = reading.risks.filter(({ summary }) => !stated.has(summary));
  for (const { summary } of fresh) stated.add(summary);
  return {
    ...reading,
    risks: fresh.map((each) => ({ ...each, summary: `${each.summary}, as ${databases[dialect]} would read it` })),
  };
}

function readCut(sql: string, dialect: Dialect, known: Map<string, Reading | undefined>, fuel: Fuel) {
  let { statements, whole } = splitStatements(sql, dialect);
  const readings: Reading[] = [];
  const rest: Statement[] = [];
  for (const statement of statements) {
    // Only Postgres has such bodies; any other database stops at this statement.
    if (/^create\s+(?:or\s+replace\s+)?(?:function|procedure)\s[^$]*\sas\s+\$\w*\$/i.test(statement.text)) {
      return { dialect, statements, whole: false, readings, rest };
    }
    if (foreignMarks[dialect]?.test(statement.text)) {
      whole = false;
      continue;
    }
    if (!known.has(statement.text)) known.set(statement.text, readStatement(statement, fuel));
    const reading = known.get(statement.text);
    if (reading) readings.push(reading);
    else rest.push(statement);
  }
  return { dialect, statements, whole, readings, rest };
}

function readStatement({ text, graveWords }: Statement, fuel: Fuel): Reading | undefined {
  // Its first word is the only grave one that such a statement may hold.
  const routine = graveWords.length <= (/^alter\b/i.test(text) ? 1 : 0) ? readHousekeeping(text) : undefined;
  if (routine || fuel.left < 0) return routine;
  let reading = readPostgres(respell(text));
  // A failed parse costs far more than its length, so it is paid for too.
  if (!reading) fuel.left -= 500;
  for (const dialect of otherDialects) reading ??= readOtherDialect(text, dialect, fuel);
  return reading;
}
