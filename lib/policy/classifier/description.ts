import { type Action, readAction } from './action';
import { messageNouns } from './vocabulary';
import { singular, splitWords } from './words';

const preamble =
  /^(?:[^|\n]{0,30}\||\W*\w+:\W*|\[[^\]]{0,30}\]|\W+|(?:use )?this (?:tool|endpoint|operation)(?: will| to)?|allows you to|permanently|immediately|recursively|bulk|batch)\s*/i;
const irreversible =
  /can(?:not|'t| not) be (?:undone|reversed|recovered|restored)|irreversibl|permanently (?:delet|remov|eras|destroy)|(?:delet|remov)\w* .{0,40}permanently|will be lost|\b(?:and|then) deletes? /i;
const delivers =
  /\b(?:and|then|will|also) (?:sends?|delivers?) .{0,30}\b(?:e-?mail|sms|invitation|invite|message|notification)|\b(?:and|then|will) (?:e-?mails?|texts?|notify|notifies) (?:the|it|them|all|each|every)/i;
/** A sentence that denies, sets a condition or points at another tool says nothing of what this one always does. */
const hedged =
  /\b(?:does not|doesn't|do not|not permanent\w*|never|without|instead|unlike|rather than|if|when|unless|after|optional\w*|use|can be)\b/i;

function sentences(description: string): string[] {
  return description
    .slice(0, 2000)
    .split(/[.!?]\s|\n/)
    .filter((sentence) => /\w/.test(sentence));
}

/** The action that a description opens with: "Deletes a branch" is `delete`, `branch`. */
export function leadingAction(description: string): Action | undefined {
  let lead = sentences(description)[0] ?? '';
  for (let round = 0; round < 4; round++) lead = lead.replace(preamble, '');
  const [first = '', ...rest] = splitWords(lead.split(/[,(]| (?:and|or|with|by|for|in|using|that|so) /)[0] ?? '').slice(
    0,
    7,
  );
  const verb = first.length > 3 ? singular(first) : first;
  const action = readAction([
    verb,
    ...rest.filter((word) => !/^(?:an?|the|new|existing|specific|specified|single)$/.test(word)),
  ]);
  if (action.verb !== verb) return undefined;
  const toPeople = action.object.some((word) => messageNouns.has(singular(word)) || word === 'notification');
  return action.kind === 'send' && !toPeople ? undefined : action;
}

/** What a description plainly warns of, anywhere in it. */
export function warnedCategory(description: string): 'delete' | 'send' | undefined {
  const plain = sentences(description).filter((sentence) => !hedged.test(sentence));
  if (plain.some((sentence) => irreversible.test(sentence))) return 'delete';
  return plain.some((sentence) => delivers.test(sentence)) ? 'send' : undefined;
}
