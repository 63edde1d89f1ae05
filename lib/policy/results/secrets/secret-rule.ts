export interface Span {
  start: number;
  end: number;
}

export interface SecretRule {
  /** The label of its findings and placeholders. */
  name: string;
  /** It is tried only where one of these starts, in either case. */
  keywords: string[];
  /** The secret that belongs to a keyword at `at`. When there is none, it must give up after little work. */
  match(text: string, at: number): Span | undefined;
}

/** Tries a pattern at exactly this position. A lookbehind still sees what stands before it. */
export function matcherAt(source: string, flags = ''): (text: string, at: number) => RegExpExecArray | null {
  const pattern = new RegExp(source, `${flags}y`);
  return (text, at) => {
    pattern.lastIndex = at;
    return pattern.exec(text);
  };
}

/** The start of a word, also right after an escape that ends in a letter: JSON's, a URL's or a terminal's. */
export const wordStart = String.raw`(?<=^|[^A-Za-z0-9]|\\[nrtbf]|\\u[0-9a-fA-F]{4}|%[0-9a-fA-F]{2}|\[[0-9;]{1,12}m)`;

const standIn =
  /^(?:\$\{.*|\$\(.*|\$[A-Z_][A-Z_\d]*|\$[a-z_]+|#?\{.*\}|\{\{.*|<.*>|<%.*|\[.*\]|%\w*%?|%\(.*|[*x•.…_-]+)$/i;

/** A variable, a template's slot or a row of stars: it stands where a secret would, and is none. */
export const isStandIn = (value: string): boolean =>
  standIn.test(value) && !/^\$(?=.*[a-z])(?=.*\d)\w+$|^%(?=.*\d)\w+$/.test(value);
