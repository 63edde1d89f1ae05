import { RE2JS } from 're2js';

/** Why an owner's pattern cannot be used, or undefined when it can. */
export function patternProblem(pattern: string): string | undefined {
  try {
    const compiled = RE2JS.compile(pattern);
    return compiled.matcher('').find() ? 'This pattern matches empty text, so it would match everywhere.' : undefined;
  } catch (error) {
    if (/\(\?<?[=!]|\\[1-9]/.test(pattern)) return 'Lookahead, lookbehind and backreferences are not supported.';
    const cause = error instanceof Error ? error.message.replace('error parsing regexp: ', '') : 'unknown cause';
    return `This is not a valid pattern: ${cause}.`;
  }
}
