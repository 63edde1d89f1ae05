import type { JsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import { readCode, readForeignQuery } from './code';
import { combine, type Evidence, type Reading, unread } from './evidence';
import { readGraphql } from './graphql';
import { type Role, roleOf } from './key-role';
import { readArgv, readShell } from './shell/read-shell';
import { type Fuel, newFuel } from './sql/other-dialects';
import { readSql } from './sql/read-sql';
import { mentionsSql, type ToolProfile } from './tool-profile';
import { runVerbs } from './vocabulary';

/** An argument, with the object that holds it. */
export interface Argument {
  key: string;
  path: string;
  value: unknown;
  siblings: JsonObject;
}

/** What is left of one call's allowance for parsing, shared by its statements so that many cost no more than one. */
export interface Allowance {
  bytes: number;
  fuel: Fuel;
}

export const newAllowance = (): Allowance => ({ bytes: limits.statementBytes, fuel: newFuel() });

function spend(allowance: Allowance, text: string): boolean {
  // Each parse has a fixed cost too.
  allowance.bytes -= Math.max(Buffer.byteLength(text), 256);
  return allowance.bytes >= 0;
}

const aboutInput = (profile: ToolProfile, path: string) =>
  String(profile.inputs.get(path)?.description ?? '').slice(0, 500);

/** How likely an argument of this name is run, for this tool. Its name alone proves nothing. */
export function runsArgument(
  profile: ToolProfile,
  role: Role | undefined,
  key: string,
  path = key,
): 'surely' | 'perhaps' | 'no' {
  const { action, executes, handlesText, mentions, program, words } = profile;
  const open = action.kind === 'unproven';
  if (role === 'query') return runsQuery(profile, key, aboutInput(profile, path));
  if (role === 'command') {
    if (profile.inputs.get(path)?.enum || handlesText) return 'no';
    return action.kind === 'run' ||
      program ||
      mentions.shell ||
      /\b(?:shell|bash|terminal)\b/i.test(aboutInput(profile, path))
      ? 'surely'
      : 'perhaps';
  }
  if (role === 'argv')
    return path === key && (program || mentions.shell || words.includes('command')) && (executes || open)
      ? 'surely'
      : 'no';
  if (
    role !== 'code' ||
    !(executes || (open && /script|code$/i.test(key) && /\b(?:execute|run|evaluate)/i.test(aboutInput(profile, path))))
  )
    return 'no';
  if (path !== key || (/.code$/i.test(key) && !/source|python|js|script/i.test(key))) return 'no';
  return action.kind === 'run' || !/input|source/i.test(key) ? 'surely' : 'no';
}

function runsQuery({ action, executes, handlesText, mentions, words }: ToolProfile, key: string, about: string) {
  const saidSql = mentionsSql(about);
  if (handlesText) return words.includes('search') && saidSql && !words.includes('code') ? 'perhaps' : 'no';
  const namedSql = /sql/i.test(key);
  const queries = executes || words.some((word) => /^(?:query|sql|migration)$/.test(word));
  const stores = action.kind === 'harmless' && !executes;
  const signs = [mentions.sql, namedSql, queries].filter(Boolean).length;
  if (!stores && (saidSql || signs >= 2)) return 'surely';
  const graph = /mutation|graphql|gql/i.test(`${key} ${words.join('')} ${about}`);
  const ofDatabase = saidSql || mentions.sql || (mentions.database && (queries || namedSql));
  const open = action.kind === 'unproven' || action.kind === 'write' || words.at(-1) === 'query';
  return executes || graph || ofDatabase || open ? 'perhaps' : 'no';
}

const beginsAsSql =
  /^[\s(;]*(?:--|\/\*|(?:select|with|insert|update|delete|drop|truncate|alter|create|grant|revoke|merge|call|do|exec|execute|copy|explain|begin|replace|set)\b)/i;

export function readQuery(
  profile: ToolProfile,
  { key, path }: Argument,
  text: string,
  allowance: Allowance,
): Evidence | undefined {
  const runs = runsArgument(profile, 'query', key, path);
  const mutates = /^\s*mutation\b[^{]*\{/.test(text);
  if (runs === 'no' && (profile.handlesText || !mutates)) return undefined;
  if (!spend(allowance, text)) return { ...unread('too-large', 'a statement'), source: 'sql', path };
  const graphql = readGraphql(text);
  if (graphql) return { ...graphql, source: 'graphql', path, focus: { kind: 'graphql', path, text } };
  const found = { source: 'sql', path, focus: { kind: 'sql', path, text } } as const;
  const sql = runs === 'surely' || beginsAsSql.test(text) ? readSql(text, allowance.fuel) : undefined;
  if (sql && (sql.parsed || runs === 'surely')) return { ...sql, ...found };
  const other = { source: 'code', path, focus: { kind: 'code', path, text } } as const;
  if (mutates) return { ...unread('unreadable', 'a mutation'), ...other };
  // A question in plain words is not a statement, whatever verbs it holds.
  const statement = /[(){}$=|;*]|^\s*\.|\b[A-Z]{4,}\b/.test(text) || runVerbs.has(profile.action.verb);
  const runsText =
    /^\s*(?:match\s*\(|(?:g|db)\.\w+[.(])/i.test(text) ||
    profile.executes ||
    profile.mentions.database ||
    /sql|cypher|statement/i.test(key);
  return statement && runsText && profile.action.kind !== 'harmless'
    ? { ...readForeignQuery(text), ...other }
    : undefined;
}

const texts = (value: unknown) => [value ?? []].flat().map(String);

/** A command line or an argument list, together with the subcommand and arguments given beside it. */
export function readCommandLine(
  profile: ToolProfile,
  { key, path, value, siblings }: Argument,
  allowance: Allowance,
): Evidence {
  const beside = Object.entries(siblings).filter(
    ([name]) => name !== key && (/^sub_?command$/i.test(name) || roleOf(name) === 'argv'),
  );
  const more = beside.flatMap(([, each]) => texts(each));
  const named =
    profile.program && /^\w+$/.test(String(value)) && siblings.resourceType
      ? texts([siblings.resourceType, siblings.name ?? []].flat())
      : [];
  const given = [...texts(value), ...more, ...named];
  const text = given.join(' ');
  if (!spend(allowance, text)) return { ...unread('too-large', 'a command'), source: 'command', path };
  const { program } = profile;
  // Tools that stand for one program leave its name out, but those that enter a container or host do not.
  const inside = profile.words.some((word) => /^(?:exec|ssh|shell|container|pod)$/.test(word));
  const prefix = program && !inside && text.trim().split(/\s/, 1)[0] !== program ? [program] : [];
  const readLine = (line: string) => readShell([...prefix, line].join(' '));
  const isLine = typeof value === 'string' && (more.length === 0 || /[^\w./-]/.test(value));
  const isLines = Array.isArray(value) && /s$/.test(key) && roleOf(key) === 'command';
  const reading = isLine ? readLine(text) : isLines ? combine(given.map(readLine)) : readList([...prefix, ...given]);
  return { ...reading, source: 'command', path, focus: { kind: 'shell', path, text } };
}

/** A server may join a list and hand it to a shell, so that reading counts when the list holds a shell's operators. */
function readList(argv: string[]): Reading {
  const line = argv.join(' ');
  const asList = readArgv(argv);
  if (!/[;&|>`\n]|\$\(/.test(line)) return asList;
  const asLine = readShell(line);
  // A `|` inside one argument is usually a pattern's.
  const counts = /[;&>`\n]|\$\(|\s\|/.test(line) || asLine.risks.some((risk) => risk.category !== 'unknown');
  return counts ? combine([asList, asLine]) : asList;
}

export function readProgramText(
  profile: ToolProfile,
  argument: Argument,
  text: string,
  allowance: Allowance,
): Evidence {
  const { path, siblings } = argument;
  const language = String(siblings.language ?? profile.words.join(' '));
  if (/\b(?:bash|sh|shell|zsh)\b/.test(language)) return readCommandLine(profile, argument, allowance);
  const sql = /\bsql\b/.test(language) ? readQuery(profile, argument, text, allowance) : undefined;
  return sql ?? { ...readCode(text), source: 'code', path, focus: { kind: 'code', path, text } };
}
