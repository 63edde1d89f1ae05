import { phrases, questionStart, reversibleVerbs, stopWords, thesaurus } from './search-vocabulary';

const maxRequestChars = 500;

/** Folds the common English endings, so that "replies", "replied" and "reply" meet. */
function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<=[^su])s$/, '')
    .replace(/(?<=\p{L}{3})(?:ing|ed)$/u, '')
    .replace(/(?<=\p{L}{3})e$/u, '')
    .replace(/(?<=\p{L}{2})([bgmnprt])\1$/u, '$1');
}

const words = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]{1,40}/gu) ?? [];
const ignored = new Set(words(stopWords));
const reversals = new Set(words(reversibleVerbs).map((verb) => stem(`un${verb}`)));

/** "Unpin" is also "remove" and "pin", whether a request or a tool says it. */
const undone = (word: string): string[] => (reversals.has(stem(word)) ? ['remove', word.slice(2)] : []);

/** The terms of a text. A word in camel case counts whole ("GitHub") and in parts ("listTables"). */
export function searchTerms(text: string): string[] {
  const parts = (text.match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => /\p{Ll}\p{Lu}/u.test(word))
    .flatMap((word) => words(word.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')));
  return [...words(text), ...parts].flatMap((word) => (ignored.has(word) ? [] : [word, ...undone(word)])).map(stem);
}

const rows = thesaurus
  .trim()
  .split('\n')
  .map((row) => row.split(':').map(searchTerms));

const phrasings = phrases.map(([said, meant]) => [new RegExp(`\\b(?:${said})\\b`, 'gi'), meant] as const);

/** Neighbours are also tried as one word, since names run them together ("key vault", "roll back"). */
export function requestTerms(request: string): Set<string> {
  const text = request.slice(0, maxRequestChars);
  const all = words(text);
  const joined = all.slice(1).map((word, at) => stem(all[at] + word));
  return new Set([
    ...(questionStart.test(text) ? ['show'] : []),
    ...searchTerms(phrasings.reduce((plain, [said, meant]) => plain.replace(said, meant), text)),
    ...joined.filter((term) => term.length > 5),
  ]);
}

/** The words that a tool might use where a person says `term`. */
export const relatedTerms = (term: string): string[] =>
  [...new Set(rows.flatMap(([said = [], written = []]) => (said.includes(term) ? written : [])))].filter(
    (other) => other !== term,
  );
