import type { JsonObject } from '@/lib/policy/json';
import type { ToolDefinition } from '@/lib/policy/tool';
import { type Action, readAction } from './action';
import { actionPhrase } from './action-reading';
import { leadingAction, warnedCategory } from './description';
import { roleOf } from './key-role';
import { takesMessage } from './message';
import { declaredInputs } from './schema';
import { localPrograms, servicePrograms } from './shell/programs';
import type { Source } from './verdict';
import { clearVerbs, createVerbs, recordNouns, runVerbs } from './vocabulary';
import { singular, splitWords } from './words';

/** All that can be read from a definition before any call. */
export interface ToolProfile {
  words: string[];
  /** The name's words without its verb, as context for the actions that arguments select. */
  nouns: string[];
  action: Action;
  /** What the rest of the definition adds to a name that shows no protected action. */
  added?: { action: Action; source: Source };
  summary: string;
  inputs: ReadonlyMap<string, JsonObject>;
  /** The inputs at every level, by dotted path. */
  declared: ReadonlyMap<string, JsonObject>;
  required: readonly unknown[];
  /** Declared inputs that choose the action: by their name, or because their options are verbs. */
  selectors: ReadonlySet<string>;
  /** The input that holds the SQL, when none is named for it. */
  plainStatement?: string;
  /** It brings something into being, and not a draft or a template: given a recipient and a body, it sends. */
  originates: boolean;
  /** The defaults of inputs that select an action, if there are any. */
  defaults?: JsonObject;
  destructiveHint: boolean;
  /** It runs what it is given. */
  executes: boolean;
  /** It calls other things by name. */
  dispatches: boolean;
  /** It searches, formats or stores text, so that a statement in an argument is only text. */
  handlesText: boolean;
  /** It reads records of what happened, where an action's name is something to look for. */
  readsRecords: boolean;
  mentions: { sql: boolean; database: boolean; shell: boolean };
  /** The command-line program that the tool stands for, such as `kubectl`. */
  program?: string;
}

export const mentionsSql = (text: string) =>
  /\b(?:t?sql|postgres(?:ql)?|pg|mysql|sqlite|mariadb|mssql|bigquery|snowflake|redshift|clickhouse|duckdb|ddl|dml)\b(?![- ](?:like|style))/i.test(
    text,
  );

const profiles = new WeakMap<ToolDefinition, ToolProfile>();

export function profileOf(tool: ToolDefinition): ToolProfile {
  let profile = profiles.get(tool);
  if (!profile) {
    profile = readProfile(tool);
    profiles.set(tool, profile);
  }
  return profile;
}

function readProfile(tool: ToolDefinition): ToolProfile {
  const description = tool.description ?? '';
  const words = splitWords(tool.name);
  const declared = declaredInputs(tool.inputSchema);
  const inputs = new Map([...declared].filter(([path]) => !path.includes('.')));
  const read = readAction(words);
  const named = read.verb ? read : { ...read, object: words };
  const lead = leadingAction(description);
  const prose = `${words.join(' ')} ${description.slice(0, 2000)}`;
  // All that such a tool can change is a label.
  const onlyRenames =
    named.kind === 'access' &&
    /^(?:update|rename|edit)$/.test(named.verb) &&
    inputs.has('name') &&
    [...inputs.keys()].every((key) => /^(?:name|description)$|(?:^|_)id$|I[dD]$/.test(key));
  const action: Action = onlyRenames ? { ...named, kind: 'harmless' } : named;
  const selectors = new Set(
    [...inputs]
      .filter(([key, schema]) => roleOf(key) === 'selector' || (action.kind !== 'read' && offersVerbs(schema)))
      .map(([key]) => key),
  );
  const defaults = [...inputs].flatMap(([key, schema]) =>
    schema.default && (selectors.has(key) || /^(?:perman|hard|force|public)/i.test(key)) ? [[key, schema.default]] : [],
  );
  const executes = action.kind === 'run' || runVerbs.has(action.verb) || runVerbs.has(lead?.verb ?? '');
  const kept = action.object.some((word) => /^(?:draft|template|filter|rule|comment|contact)s?$/.test(word));
  const begins =
    action.verb === '' ||
    createVerbs.has(action.verb) ||
    /^(?:publish|push|submit|dispatch|write|trigger)$/.test(action.verb);
  const originates = begins && !kept && action.kind !== 'read';
  const nouns = words.filter((word) => word !== action.verb).map(singular);
  // The description of a tool that does several things lists them all; the arguments say which is meant.
  const chooses = selectors.size > 0 || [...inputs.keys()].some((key) => roleOf(key) === 'command');
  const addressed =
    originates && takesMessage(inputs)
      ? ({ action: { ...action, kind: 'send' }, source: 'tool-parameters' } as const)
      : undefined;
  return {
    words,
    // A database's users are its accounts.
    nouns: mentionsSql(prose) && nouns.includes('user') ? ['db', 'user', ...nouns] : nouns,
    selectors,
    plainStatement: executes && mentionsSql(prose) ? plainlyNamed([...inputs.keys()]) : undefined,
    originates,
    action,
    added:
      chooses || isProtected(action) || action.kind === 'run'
        ? undefined
        : (describedAction(tool, action, lead) ?? addressed),
    summary: actionPhrase(action),
    inputs,
    declared,
    required: Array.isArray(tool.inputSchema.required) ? tool.inputSchema.required : [],
    defaults: defaults.length > 0 ? Object.fromEntries(defaults) : undefined,
    destructiveHint: tool.annotations?.destructiveHint === true,
    executes,
    dispatches:
      runVerbs.has(action.verb) || (action.verb === '' && words.some((word) => /^(?:batch|bulk|use)$/.test(word))),
    handlesText:
      action.kind !== 'run' &&
      !(executes && mentionsSql(prose)) &&
      words.some((word) => /^(?:search|format|lint|validate|translate|parse|docs|documentation|save)$/.test(word)),
    readsRecords: action.kind === 'read' && words.some((word) => recordNouns.has(singular(word))),
    mentions: {
      sql: mentionsSql(prose),
      database: /\b(?:database|db|cypher|sparql|warehouse)\b/i.test(prose),
      shell: /\b(?:shell|bash|terminal|powershell|command[- ]line|ssh)\b/i.test(prose),
    },
    program: [...words, ...(/\bredis (?:\w+ )?command/i.test(description) ? ['redis'] : [])]
      .map((word) => (word === 'redis' ? 'redis-cli' : word))
      .find((word) => word === 'git' || servicePrograms.has(word) || localPrograms.has(word)),
  };
}

const plainlyNamed = (keys: string[]) =>
  keys.some((key) => roleOf(key) === 'query') ? undefined : keys.find((key) => /^(?:text|input|content)$/.test(key));

/** The role of one of a tool's own inputs, which its definition may show better than its name. */
export const roleIn = ({ selectors, plainStatement }: ToolProfile, key: string) =>
  selectors.has(key) ? 'selector' : key === plainStatement ? 'query' : roleOf(key);

const isProtected = ({ kind }: Action) => kind === 'delete' || kind === 'send' || kind === 'access';

/** Options such as list, create and drop. */
function offersVerbs({ enum: options }: JsonObject): boolean {
  const actions = (Array.isArray(options) ? options.slice(0, 100) : []).map((option) =>
    readAction(splitWords(String(option))),
  );
  return (
    actions.some(({ kind, verb }) => kind === 'delete' || /^(?:send|grant|revoke)$/.test(verb)) &&
    actions.some(({ kind }) => kind === 'read' || kind === 'harmless')
  );
}

function describedAction(tool: ToolDefinition, action: Action, lead: Action | undefined): ToolProfile['added'] {
  const source = 'tool-description';
  const drafts = action.object.includes('draft') || action.verb === 'draft';
  const titled = tool.title ? leadingAction(tool.title) : undefined;
  for (const said of [lead, titled]) {
    if (!said) continue;
    // "Remove" and "clear" are how people explain "unassign" or "archive"; they add nothing to such a name.
    const explains =
      (action.kind === 'harmless' && /^(?:remove|clear|reset)$/.test(said.verb)) ||
      (said.verb === action.verb && clearVerbs.has(said.verb));
    if (
      isProtected(said) &&
      !explains &&
      !(drafts && said.kind === 'send') &&
      !(said.kind === 'access' && /^(?:update|rename|edit)$/.test(said.verb))
    )
      return { action: { ...action, kind: said.kind }, source };
  }
  // A bare noun such as "logs" suggests a read, but too weakly to outweigh a warning.
  if (action.kind === 'read' && (action.verb !== '' || lead?.kind === 'read')) return undefined;
  const warned = warnedCategory(tool.description ?? '');
  return warned && !drafts ? { action: { ...action, kind: warned }, source } : undefined;
}

/** The tool as this call uses it: `action: "execute"` makes it one that runs what it is given. */
export function asSelected(profile: ToolProfile, args: JsonObject): ToolProfile {
  for (const key of profile.selectors) {
    const value = args[key];
    const action = typeof value === 'string' && value.length < 64 ? readAction(splitWords(value)) : undefined;
    if (action && runVerbs.has(action.verb) && !isProtected(profile.action))
      return { ...profile, action, executes: true, handlesText: false };
  }
  return profile;
}
