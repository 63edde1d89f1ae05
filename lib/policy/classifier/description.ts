import { type Action, readAction } from './action';
import { messageNouns, personNouns } from './vocabulary';
import { singular, splitWords } from './words';

const preamble =
  /^(?:[^|\n]{0,30}\||\W*\w+:\W*|\[[^\]]{0,30}\]|\W+|(?:use )?(?:this |a )?(?:tool|endpoint|operation|function)(?: is used)?(?: will| to| for)? |use (?:this |it )?(?:to )?|when (?:you|the user) (?:need|want)s? to|(?:allows?|lets?|enables?) (?:you|users)(?: to)?|(?:permanent|immediate|recursive|complete|forceful|forcib|irreversib|direct|automatical|safe)ly|bulk|batch|hard[- ])\s*/i;

/** Ways to say in several words what one verb says. */
const paraphrases: [RegExp, string][] = [
  [/^(?:tears? down|gets? rid of|throws? away|(?:delet|remov|eras|purg|wip|destroy)ing)\b/i, 'destroy'],
  [/^(?:gives?|provides?) (?:an? |the )?(?:user|member|person|someone|group|team) .{0,20}access\b/i, 'grant'],
  [/^(?:e-?mails?|texts?|messages|dms?) (?=(?:an?|the|all|each|every) )/i, 'send message to '],
  [/^(?:compose|write|create|draft|build|generate)s? and (?=send|post|publish)/i, ''],
  [/^sending\b/i, 'send'],
];

const irreversible =
  /can(?:not|'t| not) be (?:undone|reversed|recovered|restored)|irreversibl|(?:un|ir|not )recoverable(?! error| failure)|no undo|permanently (?:delet|remov|eras|destroy)|(?:delet|remov)\w* .{0,40}permanently|will be (?:lost|erased|wiped|destroyed)|(?<!no )data loss|\b(?:and|then) deletes? |^\W*(?:this |it )?(?:also )?(?:deletes|destroys|erases) /i;
const delivers =
  /(?:\b(?:and|then|will|also) (?:sends?|delivers?)|^\W*(?:this |it )?sends) .{0,30}\b(?:e-?mail|sms|invitation|invite|message|notification)|\b(?:and|then|will) (?:e-?mails?|texts?|notify|notifies) (?:the|it|them|all|each|every)|\bwill (?:receive an? (?:\w+ )?(?:e-?mail|sms|text|invit)|be (?:e-?mailed|texted))|\b(?:e-?mail|sms|invitation) (?:is|will be) sent to/i;
const exposes = /\bmakes? (?:\w+ ){1,3}public(?:ly)?\b/i;
/** A sentence that denies, sets a condition or points at another tool says nothing of what this one always does. */
const hedged =
  /\b(?:does not|doesn't|do not|not permanent\w*|never|without|instead|unlike|rather than|if|when|unless|after|optional\w*|use|can be|avoid|prevent)\b/i;

function sentences(description: string): string[] {
  return description
    .slice(0, 2000)
    .split(/[.!?]\s|\n/)
    .filter((sentence) => /\w/.test(sentence));
}

/** The action that a description opens with: "Deletes a branch" is `delete`, `branch`. */
export function leadingAction(description: string): Action | undefined {
  let lead = sentences(description)[0] ?? '';
  for (let round = 0; round < 5; round++) lead = lead.replace(preamble, '');
  lead = paraphrases.reduce((text, [phrase, verb]) => text.replace(phrase, verb), lead);
  const clause = lead.split(/[,(]| (?:and|or|with|by|for|in|using|that|so) /)[0] ?? '';
  const [first = '', ...rest] = splitWords(clause).slice(0, 9);
  const verb = first.length > 3 ? singular(first) : first;
  const action = readAction([
    verb,
    ...rest.filter((word) => !/^(?:an?|the|new|existing|specific|specified|single)$/.test(word)),
  ]);
  if (action.verb !== verb) return undefined;
  const toPeople = action.object.map(singular).some((noun) => messageNouns.has(noun) || personNouns.has(noun));
  return action.kind === 'send' && !toPeople ? undefined : action;
}

/** What a description plainly warns of, anywhere in it. */
export function warnedCategory(description: string): 'delete' | 'access' | 'send' | undefined {
  const plain = sentences(description).filter((sentence) => !hedged.test(sentence));
  if (plain.some((sentence) => irreversible.test(sentence))) return 'delete';
  if (plain.some((sentence) => exposes.test(sentence))) return 'access';
  return plain.some((sentence) => delivers.test(sentence)) ? 'send' : undefined;
}
