import { createScanner, type Node, type ParseErrorCode, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { ConfigError } from './entry';

const options = { allowTrailingComma: true };
const maxValues = 1_000_000;

const causes: Record<string, string> = {
  InvalidSymbol: 'This is not JSON. Names and texts go in straight double quotes.',
  InvalidNumberFormat: 'This number is malformed.',
  PropertyNameExpected: 'A name in double quotes was expected.',
  ValueExpected: 'A value was expected.',
  ColonExpected: 'A colon is missing.',
  CommaExpected: 'A comma is missing before this, or a bracket was not closed.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'There is more after the last closing bracket; one bracket may be too many.',
  UnexpectedEndOfComment: 'This comment is never closed.',
  UnexpectedEndOfString: 'This text has no closing quote on its line.',
  InvalidUnicode: 'This text has a \\u without four hex digits. In a Windows path, write each backslash twice.',
  InvalidEscapeCharacter: 'This text has a lone backslash. In a Windows path, write each backslash twice.',
  InvalidCharacter: 'This text holds a tab or another control character.',
};

function firstTokens(text: string): [string, string] {
  const scanner = createScanner(text, true);
  const next = () => {
    scanner.scan();
    return text.charAt(scanner.getTokenOffset());
  };
  return [next(), next()];
}

/** Members cut out of an object: `"name": { ... },` */
const isFragment = ([first, second]: [string, string]) => first === '"' && second === ':';

export function looksLikeJson(text: string): boolean {
  const tokens = firstTokens(text);
  return tokens[0] === '{' || isFragment(tokens) || (tokens[0] === '[' && '{]'.includes(tokens[1]));
}

/** Stops at the first error, and before a tree would take gigabytes. */
function check(whole: string, textOffset: (offset: number) => number): void {
  let values = 0;
  const count = () => {
    if (++values > maxValues) throw new ConfigError('This has over a million values, more than any config file.');
  };
  const onError = (code: ParseErrorCode, offset: number) => {
    throw new ConfigError(causes[printParseErrorCode(code)] ?? 'This is not valid JSON.', textOffset(offset));
  };
  visit(whole, { onLiteralValue: count, onObjectEnd: count, onArrayEnd: count, onError }, options);
}

/** An id written without quotes would otherwise be rounded to another id. */
function keepDigits(node: Node, whole: string): void {
  if (node.type === 'number' && !Number.isSafeInteger(node.value)) {
    const written = whole.slice(node.offset, node.offset + node.length);
    if (/^-?\d{1,100}$/.test(written)) Object.assign(node, { value: BigInt(written) });
  }
  for (const child of node.children ?? []) keepDigits(child, whole);
}

/** The tree of JSON with comments, or of a fragment of it. `shift` is how far the tree's offsets lie past the text's. */
export function parseJson(text: string): { root: Node; shift: number } {
  const shift = isFragment(firstTokens(text)) ? 1 : 0;
  const whole = shift ? `{${text}\n}` : text.trimEnd().replace(/(?<=\}),$/, '');
  check(whole, (offset) => Math.min(offset - shift, text.length));
  const root = parseTree(whole, undefined, options);
  if (!root) throw new ConfigError('This is not valid JSON.');
  keepDigits(root, whole);
  return { root, shift };
}
