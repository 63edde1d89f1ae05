import { createScanner } from 'jsonc-parser';
import { limits } from '@/lib/policy/limits';

export type ArgumentProblem = 'arguments-too-deep' | 'inexact-number';

/** Whether the arguments can be passed on exactly. `source` is the JSON text that they were parsed from. */
export function findArgumentProblem(args: unknown, source?: string): ArgumentProblem | undefined {
  let hasNumber = false;

  function walk(value: unknown, depth: number): ArgumentProblem | undefined {
    if (typeof value === 'number') {
      hasNumber = true;
      return Math.abs(value) > Number.MAX_SAFE_INTEGER ? 'inexact-number' : undefined;
    }
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > limits.argumentDepth) return 'arguments-too-deep';
    for (const child of Array.isArray(value) ? value : Object.values(value)) {
      const problem = walk(child, depth + 1);
      if (problem) return problem;
    }
    return undefined;
  }

  return walk(args, 1) ?? (hasNumber && source && losesDigits(source) ? 'inexact-number' : undefined);
}

const longNumber = /[\d.]{19}|\d[eE]-\d{3}/;
// Any double can be written with 17 significant digits, and some clients write all of them.
const doubleDigits = 17;

function losesDigits(source: string): boolean {
  if (!longNumber.test(source)) return false;
  const scanner = createScanner(source, true);
  while (scanner.getPosition() < source.length) {
    scanner.scan();
    if (!/[-\d]/.test(source.charAt(scanner.getTokenOffset()))) continue;
    const literal = scanner.getTokenValue();
    const digits = literal.replace(/[eE].*|\D/g, '');
    const first = digits.search(/[1-9]/);
    if (first >= 0 && (Number(literal) === 0 || /[1-9]/.test(digits.slice(first + doubleDigits)))) return true;
  }
  return false;
}
