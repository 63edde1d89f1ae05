import { randomUUID } from 'node:crypto';
import { createScanner } from 'jsonc-parser';
import { fitsDepth, isJsonObject, type JsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import { repeatsContent } from '@/lib/policy/results/structured-content';

const isBeyondDoubles = (number: number) => Math.abs(number) > Number.MAX_SAFE_INTEGER;

/** Every structured answer pays for this walk, so it copies nothing and visits no string. */
function holdsLargeNumber(value: unknown): boolean {
  const waiting: object[] = [];
  const isLarge = (child: unknown) => {
    if (typeof child === 'object' && child !== null) waiting.push(child);
    return typeof child === 'number' && isBeyondDoubles(child);
  };
  if (isLarge(value)) return true;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (isJsonObject(next)) {
      for (const key in next) if (isLarge(next[key])) return true;
    } else if ((next as unknown[]).some(isLarge)) return true;
  }
  return false;
}

function dataOf(message: unknown): unknown {
  if (!isJsonObject(message)) return undefined;
  const { result, error } = message;
  if (isJsonObject(error)) return error.data;
  return isJsonObject(result) ? (result.structuredContent ?? result.toolResult) : undefined;
}

/** Parses `source` with each large number as a string behind `mark`. A reviver takes seconds on a large answer. */
function parseMarked(source: string, mark: string): unknown {
  const scanner = createScanner(source, true);
  let marked = '';
  let copied = 0;
  while (scanner.getPosition() < source.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    if (!/[-\d]/.test(source.charAt(start)) || !isBeyondDoubles(Number(scanner.getTokenValue()))) continue;
    marked += `${source.slice(copied, start)}"${mark}${scanner.getTokenValue()}"`;
    copied = scanner.getPosition();
  }
  return JSON.parse(marked + source.slice(copied));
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
      numbersIn(exact).every((number) => !isBeyondDoubles(Number(number)) || shown.has(number));
    const content = isRepeat ? blocks : [...blocks, { type: 'text', text: exact }];
    message.result = { ...result, content, structuredContent: undefined, toolResult: undefined };
  }
}

/**
 * JSON.parse rounds an integer beyond 2^53. An answer's structured content or error data reaches the agent as text
 * anyway, so where it holds one it becomes text here, while `source` still has the digits.
 */
export function keepExactIntegers(parsed: unknown, source: string): void {
  const messages = Array.isArray(parsed) ? parsed : [parsed];
  const mark = messages.some((message) => holdsLargeNumber(dataOf(message))) && randomUUID();
  if (!mark) return;
  const marked = [parseMarked(source, mark)].flat();
  const markedNumber = new RegExp(`"${mark}([^"]+)"`, 'g');
  for (const [at, message] of messages.entries()) {
    const data = dataOf(message);
    // What is nested too deeply stays as it is, and is left out of the result with a note that says so.
    if (!holdsLargeNumber(data) || !fitsDepth(data, limits.upstreamDepth)) continue;
    replaceData(message, JSON.stringify(dataOf(marked[at])).replace(markedNumber, '$1'));
  }
}
