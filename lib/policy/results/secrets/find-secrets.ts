import { RE2JS } from 're2js';
import type { Match } from '@/lib/policy/results/finding';
import type { ExtraPattern } from '@/lib/policy/results/screen-settings';
import { exactRules } from './exact-values';
import { createCredentialFinder, findCredentials } from './find-credentials';

function createPatternFinder({ label, pattern }: ExtraPattern): (text: string) => Match[] {
  const compiled = RE2JS.compile(pattern);
  return (text) => {
    const matches: Match[] = [];
    const matcher = compiled.matcher(text);
    while (matcher.find()) {
      if (matcher.end() > matcher.start()) matches.push({ rule: label, start: matcher.start(), end: matcher.end() });
    }
    return matches;
  };
}

/** Overlapping matches become one, so that no part of either is left in the text. */
function merged(matches: Match[]): Match[] {
  const result: Match[] = [];
  for (const match of matches.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else result.push(match);
  }
  return result;
}

/** Finds held credentials, the built-in formats and an owner's patterns. Its matches are in order and apart. */
export function createSecretFinder(values: readonly string[], patterns: ExtraPattern[]): (text: string) => Match[] {
  const builtIn = values.length > 0 ? createCredentialFinder(exactRules(values)) : findCredentials;
  const finders = [builtIn, ...patterns.map(createPatternFinder)];
  return (text) => {
    let matches: Match[] = [];
    for (const find of finders) {
      const found = find(text);
      if (found.length > 0) matches = matches.concat(found);
    }
    return matches.length > 1 ? merged(matches) : matches;
  };
}
