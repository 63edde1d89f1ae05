import { isJsonObject } from '@/lib/policy/json';
import type { Hints } from '@/lib/policy/tool';

/** For each hint, the value that calls for more care. */
const cautious = [
  ['readOnlyHint', false],
  ['destructiveHint', true],
  ['idempotentHint', false],
  ['openWorldHint', true],
] as const;

export function readHints(annotations: unknown): Hints {
  const hints: Hints = {};
  for (const [name] of cautious) {
    const value = isJsonObject(annotations) ? annotations[name] : undefined;
    if (typeof value === 'boolean') hints[name] = value;
  }
  return hints;
}

/** A warning from either side stands; a reassurance stands only when both give it. */
export function stricterHints(pinned: Hints = {}, live: Hints = {}): Hints {
  const hints: Hints = {};
  for (const [name, warning] of cautious) {
    if (pinned[name] === warning || live[name] === warning) hints[name] = warning;
    else if (pinned[name] === !warning && live[name] === !warning) hints[name] = !warning;
  }
  return hints;
}

export const declarations = ({ readOnlyHint, destructiveHint }: Hints = {}) => ({
  writeDeclared: readOnlyHint === false,
  destructiveDeclared: destructiveHint === true,
  hintsAbsent: readOnlyHint === undefined && destructiveHint === undefined,
});
