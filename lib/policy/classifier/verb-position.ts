import * as vocabulary from './vocabulary';

export const isPlainVerb = (word: string) =>
  vocabulary.readVerbs.has(word) ||
  vocabulary.harmlessVerbs.has(word) ||
  vocabulary.otherWriteVerbs.has(word) ||
  vocabulary.runVerbs.has(word) ||
  vocabulary.inputVerbs.has(word) ||
  (vocabulary.createVerbs.has(word) && word !== 'issue');

export const isGraveVerb = (word: string) =>
  word === 'remove' ||
  vocabulary.deleteVerbs.has(word) ||
  vocabulary.clearVerbs.has(word) ||
  vocabulary.sendVerbs.has(word) ||
  vocabulary.accessVerbs.has(word);

// Verbs that as often name a thing, so that a later verb is the real one: "label list", "run delete".
const alsoNouns =
  /^(?:label|tag|link|comment|commit|stash|draft|route|run|call|post|pull|deploy|trigger|import|share|grant|invite|reply|tweet|schedule|type|trash|archive)$/;

// Verbs that begin the names of products: "search console delete site".
const beginsProducts = /^(?:open|close|play|search|browse|tag|connect)$/;

/** Where the verb stands, in "verb object" and in "object verb" alike; -1 when there is none. */
export function verbPosition(words: readonly string[]): number {
  const first = words.findIndex((word) => isPlainVerb(word) || isGraveVerb(word));
  const verb = words[first] ?? '';
  const last = words.at(-1) ?? '';
  if (vocabulary.defusingVerbs.has(words[0] ?? '') && !isGraveVerb(last)) return 0;
  if (first < 0 || (isGraveVerb(verb) && !alsoNouns.test(verb))) return first;
  // In "list add item" the list is a thing; "list delete markers" lists them.
  const changesList =
    /^(?:add|create|update|insert|push|remove|delete)$/.test(words[first + 1] ?? '') && !last.endsWith('s');
  if (verb === 'list' && changesList) return first + 1;
  const afterProduct = words.findIndex(
    (word, at) =>
      at > first + 1 && at < words.length - 1 && /^(?:create|delete|remove|send|reply|invite|share)$/.test(word),
  );
  if (afterProduct >= 0 && beginsProducts.test(verb)) return afterProduct;
  const looks = vocabulary.readVerbs.has(verb);
  const later = words.findIndex(
    (word, at) =>
      at > first &&
      !(last === 'draft' && word === 'forward') &&
      isGraveVerb(word) &&
      !alsoNouns.test(word) &&
      (looks
        ? at === words.length - 1 && !vocabulary.sendVerbs.has(word)
        : !vocabulary.clearVerbs.has(word) || at === words.length - 1 || alsoNouns.test(verb)),
  );
  if (later >= 0) return vocabulary.defusingVerbs.has(verb) ? first : later;
  const endsInVerb =
    /^(?:create|update|add|set|write|replace|execute|exec)$/.test(last) && /^(?:list|search|find)$/.test(verb);
  const endsInRead =
    /^(?:get|list|read|search|describe|show|count|lookup)$/.test(last) && !/^(?:share|grant|run)$/.test(words[0] ?? '');
  const endsInChange = /^(?:create|update|add|set|write)$/.test(last);
  return endsInVerb || (alsoNouns.test(verb) && (endsInRead || endsInChange)) ? words.length - 1 : first;
}
