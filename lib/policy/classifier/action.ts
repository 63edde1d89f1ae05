import { isGraveVerb, isPlainVerb, verbPosition } from './verb-position';
import * as vocabulary from './vocabulary';
import { singular } from './words';

export type ActionKind = 'delete' | 'access' | 'send' | 'run' | 'input' | 'write' | 'harmless' | 'read' | 'unproven';

export interface Action {
  kind: ActionKind;
  verb: string;
  /** The words of what it acts on. */
  object: string[];
}

const gravestFirst: ActionKind[] = [
  'delete',
  'access',
  'send',
  'run',
  'input',
  'write',
  'harmless',
  'read',
  'unproven',
];

const runTogether = /^(delete|remove|destroy|purge|send(?=e?mail|message|sms)|drop(?=table|database))([a-z]{3,})$/;

/** What a name says is done. `context` adds nouns: those of the tool whose argument the name was found in. */
export function readAction(words: readonly string[], context: readonly string[] = []): Action {
  const clauses: string[][] = [[]];
  for (const word of words.slice(0, 64).flatMap((each) => runTogether.exec(each)?.slice(1) ?? each)) {
    if (vocabulary.conjunctions.has(word)) clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  const nouns = words.includes('drag') ? [...context, 'drag'] : context;
  const actions = clauses.map((clause) => readClause(clause, nouns));
  return actions.reduce((a, b) => (gravestFirst.indexOf(b.kind) < gravestFirst.indexOf(a.kind) ? b : a));
}

function readClause(words: readonly string[], context: readonly string[]): Action {
  const leading = words.length > 1 && vocabulary.leadingSendVerbs.has(words[0] ?? '') && !words.some(vocabularyKnows);
  const at = leading ? 0 : verbPosition(words);
  const verb = words[at] ?? '';
  const after = words.slice(at + 1);
  const object = after.length > 0 ? after : at > 0 ? words.slice(0, at) : [...context];
  const nouns = [...context, ...words.filter((_, index) => index !== at)].map(singular);
  const sends = leading && nouns.some((noun) => /^(?:user|customer|contact|message|member|team|all)$/.test(noun));
  return { kind: sends ? 'send' : kindOf(verb, nouns, object.map(singular), words), verb, object };
}

const vocabularyKnows = (word: string) => isPlainVerb(word) || isGraveVerb(word) || vocabulary.readNouns.has(word);

function kindOf(verb: string, nouns: string[], object: string[], words: readonly string[]): ActionKind {
  const has = (table: ReadonlySet<string>) => nouns.some((noun) => table.has(noun));
  // The thing acted on is the last noun before any preposition: a "message template" is a template.
  const end = object.findIndex((word, at) => at > 0 && /^(?:to|from|in|on|for|with|by|of|as)$/.test(word));
  const head = (end < 0 ? object : object.slice(0, end)).at(-1) ?? '';
  const membership = has(vocabulary.memberNouns) && has(vocabulary.organisationNouns);
  const guarded = nouns.some(
    (noun, at) => vocabulary.accessNouns.has(noun) || vocabulary.accessNouns.has(`${noun}_${nouns[at + 1]}`),
  );
  const creates = vocabulary.createVerbs.has(verb);

  if (vocabulary.readVerbs.has(verb)) return 'read';
  if (vocabulary.accessVerbs.has(verb)) return 'access';
  if (vocabulary.deleteVerbs.has(verb)) return guarded ? 'access' : head === 'reaction' ? 'harmless' : 'delete';
  if (verb === 'remove') {
    if (guarded || membership) return 'access';
    const leavesGroup = object[end] === 'from' && vocabulary.groupingNouns.has(object.at(-1) ?? '');
    const content = /^(?:comment|attachment|file|checklist|note|data)$/.test(head);
    return vocabulary.tieNouns.has(head) || (leavesGroup && !content) ? 'harmless' : 'delete';
  }
  if (vocabulary.clearVerbs.has(verb)) {
    if (guarded) return 'access';
    return vocabulary.passingNouns.has(head) || nouns.includes('drag') ? 'write' : 'delete';
  }
  if (vocabulary.sendVerbs.has(verb)) {
    if (verb === 'send' && vocabulary.runnableNouns.has(head)) return 'run';
    const kept = vocabulary.undeliveredNouns.has(head) && !(verb === 'send' && /^(?:draft|template)$/.test(head));
    const personal = /^(?:payment|signature|friend|connection|review|meeting)$/.test(object.at(-2) ?? '');
    return kept && !(verb === 'send' && personal) ? 'write' : 'send';
  }
  if (/^(?:forward|reply)$/.test(head) && /^(?:go|navigate)$/.test(verb)) return 'harmless';
  if (verb === 'restore' && has(vocabulary.backupNouns)) return 'delete';
  if (/^(?:deletion|erasure)$/.test(head) && (creates || words[0] === 'request')) return 'delete';
  if (verb === 'cancel' && vocabulary.commitmentNouns.has(head)) return 'delete';
  if (verb === '' ? vocabulary.lossWords.has(words[0] ?? '') : creates && vocabulary.lossWords.has(head))
    return 'delete';
  if (words.some((word) => word === 'rotate' || word === 'regenerate') && (guarded || has(vocabulary.secretNouns))) {
    return 'access';
  }
  if (vocabulary.runVerbs.has(verb)) {
    if (verb === 'call' && /^(?:phone|number|contact|customer|user)$/.test(head)) return 'send';
    return has(vocabulary.runnableNouns) || /^(?:exec|eval|evaluate)$/.test(verb) ? 'run' : 'unproven';
  }
  if (vocabulary.inputVerbs.has(verb)) return 'input';
  if (!isPlainVerb(verb)) {
    const manages = words.some((word) => /^(?:manage|manager|management|admin|operations?)$/.test(word));
    if (!manages && words.some((word) => vocabulary.readNouns.has(word))) return 'read';
    return vocabulary.runnableNouns.has(words.at(-1) ?? '') && words.at(-1) !== 'code' ? 'run' : 'unproven';
  }
  const mints = creates && (head === 'token' || (head === 'key' && !has(vocabulary.plainKeys)));
  if (guarded || mints || (membership && vocabulary.memberNouns.has(head))) return 'access';
  if (/^(?:approve|confirm)$/.test(verb) && has(vocabulary.entryNouns)) return 'access';
  if (verb === 'transfer' && vocabulary.ownedNouns.has(head)) return 'access';
  if (/^(?:set|update|edit)$/.test(verb) && object.join() === 'instruction') return 'access';
  if (verb === 'unlink' && head === 'file') return 'delete';
  if (verb === 'post' && object[0] === 'to') return 'send';
  if (verb === 'write' && head === 'file') return 'harmless';
  if (verb === 'make' && head === 'public') return 'access';
  if (verb === 'start' && vocabulary.runnableNouns.has(head)) return 'run';
  const delivers = creates || /^(?:publish|push|submit|dispatch)$/.test(verb);
  const undelivered = nouns.includes('draft') || (verb === 'add' && head !== 'message');
  if (delivers && vocabulary.messageNouns.has(head) && !undelivered) return 'send';
  if (verb === 'post' && nouns.some((noun) => /^(?:message|channel|chat|status|feed|timeline)$/.test(noun)))
    return 'send';
  if (/^(?:start|schedule|enable|resume|trigger|publish)$/.test(verb) && vocabulary.campaignNouns.has(head))
    return 'send';
  return vocabulary.harmlessVerbs.has(verb) ? 'harmless' : 'write';
}
