import { pairedCategory } from './pairings';
import { isGraveVerb, isPlainVerb, verbPosition } from './verb-position';
import * as vocabulary from './vocabulary';
import { singular } from './words';

const gravestFirst = ['delete', 'access', 'send', 'run', 'input', 'write', 'harmless', 'read', 'unproven'] as const;

export type ActionKind = (typeof gravestFirst)[number];

export interface Action {
  kind: ActionKind;
  verb: string;
  /** The words of what it acts on. */
  object: string[];
}

const runTogether = [
  /^(delete|remove|destroy|purge|send(?=e?mail|message|sms|text)|drop(?=table|database|db|index|collection))([a-z]{2,})$/,
  /^(?!un|soft)([a-z]{2,})(delete|destroy|purge)$/,
];

function separate(word: string): string[] {
  const parts = word.length > 5 && (runTogether[0]?.exec(word) ?? runTogether[1]?.exec(word));
  return parts ? parts.slice(1) : [word];
}

/** What a name says is done. `context` adds nouns: those of the tool whose argument the name was found in. */
export function readAction(words: readonly string[], context: readonly string[] = []): Action {
  const clauses: string[][] = [[]];
  for (const word of words.slice(0, 64).flatMap(separate)) {
    if (vocabulary.conjunctions.has(word)) clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  const nouns = words.includes('drag') ? [...context, 'drag'] : context;
  const actions = clauses.map((clause) => readClause(clause, nouns));
  return actions.reduce((a, b) => (gravestFirst.indexOf(b.kind) < gravestFirst.indexOf(a.kind) ? b : a));
}

const preposition = /^(?:to|from|in|on|for|with|by|of|as|via)$/;
const suffix = /^(?:v|\d+|tool|batch|bulk|async|now)$/;

/** The thing acted on: the nouns before any preposition, without a version or the like after them. */
function thingOf(object: readonly string[]): string[] {
  const end = object.findIndex((word, at) => at > 0 && preposition.test(word));
  const thing = (end < 0 ? object : object.slice(0, end)).map(singular);
  return thing.slice(0, thing.findLastIndex((word) => !suffix.test(word)) + 1);
}

function readClause(words: readonly string[], context: readonly string[]): Action {
  const leading = words.length > 1 && vocabulary.leadingSendVerbs.has(words[0] ?? '') && !words.some(vocabularyKnows);
  const known = leading ? 0 : verbPosition(words);
  // Words such as "release" and "book" are verbs only before the things they are paired with.
  const open = known < 0 || known === words.length - 1 || words[known] === 'new';
  const paired = open ? words.findIndex((word, at) => pairedCategory(word, thingOf(words.slice(at + 1)))) : -1;
  const at = paired >= 0 && (known < 0 || paired < known) ? paired : known;
  const verb = words[at] ?? '';
  const after = words.slice(at + 1);
  const object = after.length > 0 ? after : at > 0 ? words.slice(0, at) : [...context];
  const nouns = [...context, ...words.filter((_, index) => index !== at)].map(singular);
  const sends =
    leading && nouns.some((noun) => vocabulary.personNouns.has(noun) || /^(?:message|invoice|receipt)$/.test(noun));
  return { kind: sends ? 'send' : kindOf({ verb, object, nouns, words }), verb, object };
}

const vocabularyKnows = (word: string) => isPlainVerb(word) || isGraveVerb(word) || vocabulary.readNouns.has(word);

interface Clause {
  verb: string;
  object: string[];
  /** Every word but the verb, in the singular, with those of the context. */
  nouns: string[];
  words: readonly string[];
}

function kindOf({ verb, object, nouns, words }: Clause): ActionKind {
  if (vocabulary.readVerbs.has(verb)) return 'read';
  if (vocabulary.accessVerbs.has(verb)) return 'access';
  const has = (table: ReadonlySet<string>) => nouns.some((noun) => table.has(noun));
  const thing = thingOf(object);
  const head = thing.at(-1) ?? '';
  const membership = !verb.endsWith('subscribe') && has(vocabulary.memberNouns) && has(vocabulary.organisationNouns);
  const guarded = nouns.some(
    (noun, at) => vocabulary.accessNouns.has(noun) || vocabulary.accessNouns.has(`${noun}_${nouns[at + 1]}`),
  );
  const queued = nouns.includes('queue');

  if (vocabulary.deleteVerbs.has(verb)) return guarded ? 'access' : head === 'reaction' ? 'harmless' : 'delete';
  if (verb === 'remove') {
    if (guarded || membership) return 'access';
    const leavesGroup =
      object.includes('from') &&
      vocabulary.groupingNouns.has(thingOf(object.slice(object.indexOf('from'))).at(-1) ?? '');
    const content = /^(?:comment|attachment|file|checklist|note|data)$/.test(head);
    return vocabulary.tieNouns.has(head) || (leavesGroup && !content) ? 'harmless' : 'delete';
  }
  if (vocabulary.clearVerbs.has(verb)) {
    if (guarded) return 'access';
    const passes = vocabulary.passingNouns.has(head) || nouns.includes('drag') || (head === 'view' && verb === 'reset');
    return passes ? 'write' : 'delete';
  }
  if (vocabulary.sendVerbs.has(verb)) {
    if (verb === 'send' && vocabulary.runnableNouns.has(head)) return 'run';
    if (/^(?:money|fund|payment|payout|transaction)$/.test(head)) return 'delete';
    const kept = vocabulary.undeliveredNouns.has(head) && !(verb === 'send' && /^(?:draft|template)$/.test(head));
    const personal = /^(?:payment|signature|friend|connection|review|meeting)$/.test(thing.at(-2) ?? '');
    return queued || (kept && !(verb === 'send' && personal)) ? 'write' : 'send';
  }
  if (/^(?:forward|reply)$/.test(head) && /^(?:go|navigate)$/.test(verb)) return 'harmless';

  // These take their meaning from any noun beside them: "restore site from backup".
  const anyNoun = /^(?:restore|approve|confirm)$/.test(verb);
  const things = anyNoun ? nouns.map((noun) => [noun]) : [object[0] === 'to' ? thingOf(object.slice(1)) : thing];
  const paired = things.map((each) => pairedCategory(verb, each)).find(Boolean);
  const idle = paired === 'send' ? nouns.includes('draft') || queued : thing.join() === 'design,token';
  if (paired && !idle) return paired;
  if (vocabulary.runVerbs.has(verb))
    return has(vocabulary.runnableNouns) || /^(?:exec|eval|evaluate)$/.test(verb) ? 'run' : 'unproven';
  if (vocabulary.inputVerbs.has(verb)) return 'input';
  if (verb === 'new' && vocabulary.spendVerbs.has(words[words.indexOf(verb) - 1] ?? '')) return 'delete';
  if (!isPlainVerb(verb)) return kindWithoutVerb(words);

  const mints = vocabulary.createVerbs.has(verb) && head === 'key' && !has(vocabulary.plainKeys);
  // Neither checking a password nor making one up opens anything.
  if (verb === 'verify' || (verb === 'generate' && head === 'password')) return 'harmless';
  if (guarded || mints || (membership && vocabulary.memberNouns.has(head))) return 'access';
  if (/^(?:set|update|edit)$/.test(verb) && thing.join() === 'instruction') return 'access';
  if (verb === 'write' && head === 'file') return 'harmless';
  if (verb === 'start' && vocabulary.runnableNouns.has(head)) return 'run';
  const place = nouns.some((noun) => /^(?:message|channel|chat|status|feed|timeline)$/.test(noun));
  if (verb === 'post' && (object[0] === 'to' || place)) return 'send';
  return vocabulary.harmlessVerbs.has(verb) ? 'harmless' : 'write';
}

function kindWithoutVerb(words: readonly string[]): ActionKind {
  const manages = words.some((word) => /^(?:manage|manager|management|admin|operations?)$/.test(word));
  if (!manages && words.some((word) => vocabulary.readNouns.has(word))) return 'read';
  const last = words.at(-1) ?? '';
  if (words.some((word) => vocabulary.spendVerbs.has(word)) && !/^policy$|s$/.test(last)) return 'delete';
  return vocabulary.runnableNouns.has(last) && !/^(?:code|cell|notebook|snippet|program)$/.test(last)
    ? 'run'
    : 'unproven';
}
