import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import { readAction } from './action';
import { readCommandArgument } from './command-argument';
import { type Evidence, type Reading, risky, unread } from './evidence';
import {
  readDeletingKey,
  readFlag,
  readGuests,
  readInstructions,
  readPrivilege,
  readRecipient,
  readStatus,
} from './flags';
import { readGuardedFile } from './guarded-files';
import { isHttpMethod, readHttp } from './http';
import { type Role, roleOf } from './key-role';
import { readManifest } from './manifest';
import { quote } from './phrases';
import { pathTo } from './schema';
import { isToken, readCallee, readSelector, readWeakSelector, urlAmong } from './selectors';
import { type Allowance, type Argument, newAllowance, readProgramText, readQuery, runsArgument } from './statements';
import { roleIn, type ToolProfile } from './tool-profile';
import { readUnfilteredUpdate } from './unfiltered-update';
import type { Source } from './verdict';
import { deleteVerbs, readVerbs } from './vocabulary';
import { splitWords } from './words';

interface Walk {
  profile: ToolProfile;
  allowance: Allowance;
  found: Evidence[];
}

/** No honest call shows this many things; reading on would only cost time. */
const mostEvidence = 2000;

/** What the arguments show, declared or not and at any depth. */
export function readArguments(profile: ToolProfile, args: JsonObject): Evidence[] {
  const walk: Walk = { profile, allowance: newAllowance(), found: [] };
  visit(walk, args, '', 0);
  const { verb, object } = profile.action;
  const url = urlAmong(args);
  // A tool named for an HTTP method, such as `api_post`, takes the rest of its meaning from the path.
  if (
    url !== undefined &&
    isHttpMethod(verb) &&
    verb !== 'get' &&
    (profile.words.at(-1) === verb || object.includes('request'))
  ) {
    walk.found.push({ ...readHttp(verb, url), source: 'http', path: 'path' });
  }
  const unfiltered = readUnfilteredUpdate(profile, args);
  if (unfiltered) walk.found.push({ ...unfiltered, source: 'query-stage', path: 'filter' });
  if (
    profile.program === 'git' &&
    /^(?:checkout|restore)$/.test(verb) &&
    args.staged !== true &&
    String(args.paths ?? args.files ?? '')
  ) {
    walk.found.push({
      ...risky('delete', 'Discard the changes in the named files', 'Discard changes'),
      source: 'flag',
      path: 'paths',
    });
  }
  return walk.found;
}

function visit(walk: Walk, value: object, path: string, depth: number, filtering = false): void {
  if (walk.found.length > mostEvidence) return;
  if (depth > limits.argumentDepth * 2) throw new RangeError('Arguments nest too deeply');
  if (Array.isArray(value)) {
    for (const each of value)
      if (typeof each === 'object' && each !== null) visit(walk, each, path, depth + 1, filtering);
    return;
  }
  const siblings = value as JsonObject;
  const keys = Object.keys(siblings);
  let actions = 0;
  for (const key of keys) {
    const child = siblings[key];
    const role = depth === 0 ? roleIn(walk.profile, key) : roleOf(key);
    const nests = typeof child === 'object' && child !== null;
    if (!nests && (!role || (role === 'callee' && !walk.profile.dispatches))) continue;
    const childPath = pathTo(path, key);
    // What a filter names is looked for, not done.
    const acts = role && role !== 'filter' && (!filtering || role === 'stage');
    // Reading an action looks at everything beside it, so many actions in one huge object would cost the square.
    if (acts && keys.length > 256 && /selector|command|argv|code/.test(role) && ++actions * keys.length > 100_000) {
      walk.found.push({ ...unread('too-large', 'a call'), source: 'selector' });
      return;
    }
    if (acts && child !== null && child !== undefined)
      readArgument(walk, role, { key, path: childPath, value: child, siblings }, depth);
    if (nests) visit(walk, child, childPath, depth + 1, filtering || isFilter(walk.profile, role));
  }
}

const isFilter = ({ action }: ToolProfile, role?: Role) =>
  role === 'filter' || (role === 'query' && action.kind === 'read');

function add({ found }: Walk, evidence: Evidence | undefined): void {
  if (!evidence || found.length > mostEvidence) return;
  // The same harmless thing in each item of a batch is one piece of evidence.
  if (
    evidence.risks.length === 0 &&
    found.some((each) => each.path === evidence.path && each.effect === evidence.effect)
  )
    return;
  found.push(found.length < mostEvidence ? evidence : { ...unread('too-large', 'a call'), source: evidence.source });
}

/** Options that matter only on a write. */
const writeOptions = {
  flag: readFlag,
  guest: readGuests,
  privilege: readPrivilege,
  recipient: readRecipient,
  instructions: readInstructions,
};

function readArgument(walk: Walk, role: Role, argument: Argument, depth: number): void {
  const { profile, allowance } = walk;
  const { key, path, value, siblings } = argument;
  const note = (source: Source, reading: Reading | undefined) => add(walk, reading && { ...reading, source, path });
  const reads = profile.action.kind === 'read';
  if (typeof value === 'string' && /selector|argv/.test(role) && isJsonText(value))
    visit(walk, parsedJson(value), path, depth + 1);
  if (role === 'stage') {
    const target = isJsonObject(value) ? (value.into ?? value.coll) : value;
    const where = typeof target === 'string' ? quote(target) : 'a collection';
    note(
      'query-stage',
      risky(
        'delete',
        `${key === '$out' ? 'Replace all of' : 'Overwrite documents in'} ${where} with the results of a query`,
        'Overwrite',
      ),
    );
  } else if (role === 'deleting') {
    // On a read, `truncate` shortens the answer and `deleted` filters it.
    if (!(reads || selectsRead(siblings)) || /^(?:delete(?!d)|purge)/i.test(key))
      note('flag', readDeletingKey(profile, argument));
  } else if (role in writeOptions) {
    if (!reads && !selectsRead(siblings))
      note('flag', writeOptions[role as keyof typeof writeOptions](profile, argument));
  } else if (role === 'command' || role === 'argv') {
    add(walk, readCommandArgument(profile, role, argument, allowance));
  } else if (typeof value === 'string') {
    readText(walk, role, argument, value, depth);
  } else if (Array.isArray(value)) {
    for (const each of new Set(value))
      if (typeof each === 'string' && allowance.bytes >= 0) readText(walk, role, argument, each, depth);
  }
}

const selectsRead = ({ action, method, operation }: JsonObject) =>
  readVerbs.has(splitWords(String(action ?? method ?? operation ?? '').slice(0, 40))[0] ?? '');

/** On a read, an action's name is often what to look for. */
const looksFor = ({ readsRecords, declared }: ToolProfile, { key, path }: Argument) =>
  readsRecords || key.endsWith('s') || /\bfilter/i.test(String(declared.get(path)?.description));

const guardedSetting = /allow|block|deny|permission|approv|privacy|sandbox|instruction|system_?prompt|api_?key/i;

function readText(walk: Walk, role: Role, argument: Argument, text: string, depth: number): void {
  const { profile, allowance } = walk;
  const { key, path, siblings } = argument;
  const note = (source: Source, reading: Reading | undefined) => add(walk, reading && { ...reading, source, path });
  const reads = profile.action.kind === 'read';
  switch (role) {
    case 'selector':
      if (!(reads && looksFor(profile, argument))) add(walk, readSelector(profile, argument, text));
      break;
    case 'callee':
      if (profile.dispatches) add(walk, readCallee(argument, text));
      break;
    case 'weak-selector':
      if (!reads) add(walk, readWeakSelector(profile, argument, text));
      break;
    case 'status':
      if (!reads && text.length < 40 && !selectsRead(siblings)) note('flag', readStatus(profile, text));
      break;
    case 'query':
      add(walk, readQuery(profile, argument, text, allowance));
      if (!profile.handlesText && isJsonText(text))
        visit(walk, parsedJson(text), path, depth + 1, isFilter(profile, role));
      break;
    case 'code':
      if (runsArgument(profile, role, key, path) === 'surely')
        add(walk, readProgramText(profile, argument, text, allowance));
      break;
    case 'file':
      if (!reads && text.length < 4096 && !selectsRead(siblings)) note('flag', readGuardedFile(text));
      break;
    case 'setting':
      if (
        !reads &&
        guardedSetting.test(text) &&
        profile.nouns.some((noun) => /^(?:config|configuration|setting|preference)$/.test(noun))
      ) {
        note('flag', risky('access', `Change the setting ${quote(text)}`, 'Change setting'));
      }
      break;
    case 'target':
      if (
        profile.action.kind === 'input' &&
        /^(?:click|tap|press)$/.test(profile.action.verb) &&
        isToken(text) &&
        deleteVerbs.has(readAction(splitWords(text)).verb)
      ) {
        note('selector', risky('delete', `Click what the agent calls ${quote(text)}`, 'Click'));
      }
      break;
    case 'document':
      if (!reads && /manifest|yaml/i.test(key)) note('manifest', readManifest(text));
      else if (isJsonText(text) && (key !== 'body' || urlAmong(siblings) !== undefined))
        visit(walk, parsedJson(text), path, depth + 1);
      break;
  }
}

const isJsonText = (text: string) => /^\s*[[{]/.test(text);

/** Many tools take a request body or a pipeline as JSON in a string. */
function parsedJson(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}
