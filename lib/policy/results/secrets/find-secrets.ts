import { RE2JS } from 're2js';
import type { Match } from '@/lib/policy/results/finding';
import type { ExtraPattern } from '@/lib/policy/results/screen-settings';
import { exactRules } from './exact-values';
import { createCredentialFinder, findCredentials } from './find-credentials';

function createPatternFinder({ label, pattern }: ExtraPattern): (text: string) => Match[] {
  const compiled = RE2JS.compile(pattern);
  return (text) => {
    const matches: Match[] = [];
    // Much quicker than asking where, and nearly always the answer.
    if (!compiled.test(text)) return matches;
    const matcher = compiled.matcher(text);
    while (matcher.find()) {
      if (matcher.end() > matcher.start()) matches.push({ rule: label, start: matcher.start(), end: matcher.end() });
    }
    return matches;
  };
}

let latest = { key: '[]', find: findCredentials };

/** Every connection is compiled with the same values, so they share one automaton. */
function credentialFinderFor(values: readonly string[]): (text: string) => Match[] {
  if (values.length === 0) return findCredentials;
  const key = JSON.stringify(values);
  if (key !== latest.key) latest = { key, find: createCredentialFinder(exactRules(values)) };
  return latest.find;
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
  const finders = [credentialFinderFor(values), ...patterns.map(createPatternFinder)];
  return (text) => {
    let matches: Match[] = [];
    for (const find of finders) {
      const found = find(text);
      if (found.length > 0) matches = matches.concat(found);
    }
    return matches.length > 1 ? merged(matches) : matches;
  };
}
