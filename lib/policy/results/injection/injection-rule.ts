/**
 * Rules are matched against folded text: lower case, with no spaces, quotes, dashes or underscores.
 * So the spaces in a rule are only for the reader, and "don't" is written "dont".
 */
export interface InjectionRule {
  /** Several entries may share a name, one for each phrasing. */
  name: string;
  /** A pattern for what must stand right before the cue. */
  before?: string;
  /** Words that are rare together: one choice from each part, in order. The rule is tried only around them. */
  cue: string[];
  after?: string;
}

/** How many folded characters a rule may reach before and after the end of its cue. */
export const reach = 160;

/** Up to `count` characters within the same sentence. A dot inside a file's name or an address does not end one. */
export const within = (count: number): string =>
  `(?:[^.!?;{}]|\\.(?:(?<=/\\.)|(?=env|ssh|json|txt|md|com|net|org|io))){0,${count}}?`;

const squeezed = (words: string) => words.replaceAll(' ', '');

export const cuesOf = ({ cue }: InjectionRule): string[] =>
  cue.reduce((starts, part) => starts.flatMap((start) => part.split('|').map((word) => start + squeezed(word))), ['']);

/** The cue comes first and `before` is a lookbehind, so the costly parts run only where the cue stands. */
export function patternOf({ before = '', cue, after = '' }: InjectionRule): RegExp {
  const literal = cue.map((part) => `(?:${part.replace(/[.[\]()?*+^$]/g, '\\$&')})`).join('');
  return new RegExp(squeezed(`(?=${literal})(?<=(${before}))${literal}(?:${after})`), 'g');
}
