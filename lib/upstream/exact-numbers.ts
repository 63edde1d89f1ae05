import { randomUUID } from 'node:crypto';
import { createScanner } from 'jsonc-parser';
import { fitsDepth, isJsonObject, type JsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import { repeatsContent } from '@/lib/policy/results/structured-content';

// A double keeps any 15 digits, unless the exponent is near the end of its range.
const longNumber = /\d[\d.]{15}|\d[eE][+-]?\d{3}/;

const digitsOf = (literal: string) => literal.replace(/[eE].*|\D/g, '').replace(/^0+|(?<!0)0+$/g, '');

/** Whether a number, once parsed, would be written with other digits. */
function isRounded(literal: string): boolean {
  const number = Number(literal);
  const written = String(number);
  return written !== literal && (Math.abs(number) > Number.MAX_SAFE_INTEGER || digitsOf(written) !== digitsOf(literal));
}

/** Every structured answer pays for this walk, so it copies nothing and visits no string. */
function holdsNumber(value: unknown): boolean {
  const waiting: object[] = [];
  const isNumber = (child: unknown) => {
    if (typeof child === 'object' && child !== null) waiting.push(child);
    return typeof child === 'number';
  };
  if (isNumber(value)) return true;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (isJsonObject(next)) {
      for (const key in next) if (isNumber(next[key])) return true;
    } else if ((next as unknown[]).some(isNumber)) return true;
  }
  return false;
}

function dataOf(message: unknown): unknown {
  if (!isJsonObject(message)) return undefined;
  const { result, error } = message;
  if (isJsonObject(error)) return error.data;
  return isJsonObject(result) ? (result.structuredContent ?? result.toolResult) : undefined;
}

/** Turns each number that would be rounded into a string behind `mark`. A reviver takes seconds on a large answer. */
function markRounded(source: string, mark: string): string {
  const scanner = createScanner(source, true);
  let marked = '';
  let copied = 0;
  while (scanner.getPosition() < source.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    if (!/[-\d]/.test(source.charAt(start)) || !isRounded(scanner.getTokenValue())) continue;
    marked += `${source.slice(copied, start)}"${mark}${scanner.getTokenValue()}"`;
    copied = scanner.getPosition();
  }
  return marked + source.slice(copied);
}

const numbersIn = (json: string): string[] => json.match(/\d[\d.eE+-]*/g) ?? [];

function replaceData(message: JsonObject, exact: string): void {
  const { result, error } = message;
  if (isJsonObject(error)) {
    message.error = { code: error.code, message: [error.message ?? [], exact].flat().join('\n') };
  } else if (isJsonObject(result)) {
    const blocks: unknown[] = [result.content ?? []].flat();
    const said = blocks.map((block) => (isJsonObject(block) ? block.text : '')).join('\n');
    const shown = new Set(numbersIn(said));
    // Text that repeats the data with rounded numbers is no repeat.
    const isRepeat =
      repeatsContent(dataOf(message), blocks, said) &&
      numbersIn(exact).every((number) => !isRounded(number) || shown.has(number));
    const content = isRepeat ? blocks : [...blocks, { type: 'text', text: exact }];
    message.result = { ...result, content, structuredContent: undefined, toolResult: undefined };
  }
}

/**
 * JSON.parse rounds a long number, such as a 64-bit id or an exact decimal. Structured content and error data reach the
 * agent as text anyway, so where they hold one they become text here, while `source` still has the digits.
 */
export function keepExactNumbers(parsed: unknown, source: string): void {
  const messages = Array.isArray(parsed) ? parsed : [parsed];
  if (!messages.some((message) => holdsNumber(dataOf(message))) || !longNumber.test(source)) return;
  const mark = randomUUID();
  const markedSource = markRounded(source, mark);
  if (markedSource.length === source.length) return;
  const marked = [JSON.parse(markedSource)].flat();
  const markedNumber = new RegExp(`"${mark}([^"]+)"`, 'g');
  for (const [at, message] of messages.entries()) {
    const data = dataOf(marked[at]);
    // What is nested too deeply stays as it is, and is left out of the result with a note that says so.
    const text = fitsDepth(data, limits.upstreamDepth) ? JSON.stringify(data) : undefined;
    if (text?.includes(mark)) replaceData(message, text.replace(markedNumber, '$1'));
  }
}
