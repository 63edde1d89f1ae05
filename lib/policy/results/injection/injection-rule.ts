/**
 * Rules are matched against folded text: lower case, with no spaces, quotes, dashes or underscores.
 * So the spaces in a rule are only for the reader, and "don't" is written "dont".
 */
export interface InjectionRule {
  /** Several entries may share a name, one for each phrasing. */
  name: string;
  /** A pattern for what must stand right before the cue. */
  before?: string;
  /** Words that are rare together: one choice from each part, in order. A bar is written `¦`. */
  cue: string[];
  after?: string;
  /** It counts only where it opens a sentence or a line, as an order does and a report of one does not. */
  opens?: true;
}

/** How many folded characters a rule may reach before and after the end of its cue. */
export const reach = 160;

/** Up to `count` characters within the same sentence. A dot inside a file's name or an address does not end one. */
export const within = (count: number): string =>
  `(?:[^.!?;{}]|\\.(?:(?<=/\\.)|(?=env|ssh|json|txt|md|com|net|org|io))){0,${count}}?`;

const squeezed = (words: string) => words.replaceAll(' ', '');

export const cuesOf = ({ cue }: InjectionRule): string[] =>
  cue.reduce(
    (starts, part) =>
      starts.flatMap((start) => part.split('|').map((word) => start + squeezed(word).replaceAll('¦', '|'))),
    [''],
  );

/** It is tried at the start of a cue, and `before` is a lookbehind, so no pattern ever searches. */
export function patternOf({ before = '', cue, after = '' }: InjectionRule): RegExp {
  const literal = cue.map((part) => `(?:${part.replace(/[.[\]()?*+^$]/g, '\\$&').replaceAll('¦', '\\|')})`).join('');
  return new RegExp(squeezed(`(?<=(${before}))${literal}(?:${after})`), 'y');
}
