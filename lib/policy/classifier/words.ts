const word = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\p{N}+/gu;

/** The lower-case words of a name in any style: `delete-x`, `deleteX`, `Api--DeleteX`, `x_remove`. */
export const splitWords = (name: string): string[] => (name.match(word) ?? []).map((part) => part.toLowerCase());

/** A vocabulary table, written as words separated by white space. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export function singular(noun: string): string {
  if (!noun.endsWith('s') || noun.length < 4 || /(?:ss|us|is|sms|alias)$/.test(noun)) return noun;
  if (noun.endsWith('ies') && !noun.endsWith('cookies')) return `${noun.slice(0, -3)}y`;
  return /(?:ss|sh|x|[^a]ch)es$/.test(noun) ? noun.slice(0, -2) : noun.slice(0, -1);
}
