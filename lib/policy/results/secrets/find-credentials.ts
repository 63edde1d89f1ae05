import type { Match } from '@/lib/policy/results/finding';
import { createKeywordFinder } from '@/lib/policy/results/keyword-finder';
import { assignmentRules } from './assignments';
import { formatRules } from './formats';
import { authorizationRule, sessionCookieRule, urlPasswordRule } from './http-credentials';
import { placedRules } from './placed-secrets';
import { privateKeyRule } from './private-key';
import type { SecretRule } from './secret-rule';

/** Where two rules match the same text, the earlier one names it. */
const builtInRules = [
  ...formatRules,
  privateKeyRule,
  urlPasswordRule,
  authorizationRule,
  sessionCookieRule,
  ...assignmentRules,
  ...placedRules,
];

const notAscii = 127;
const caseless = new Uint8Array(0x10000).fill(notAscii);
for (let code = 1; code < notAscii; code++) caseless[code] = String.fromCharCode(code).toLowerCase().charCodeAt(0);

/** One pass for the built-in rules and `extraRules` together. Its matches may overlap. */
export function createCredentialFinder(extraRules: SecretRule[]): (text: string) => Match[] {
  const rules = [...extraRules, ...builtInRules];
  const findKeywords = createKeywordFinder(
    rules.flatMap((rule, rank) =>
      rule.keywords.map((keyword): [string, { rule: SecretRule; rank: number; length: number }] => [
        keyword,
        { rule, rank, length: keyword.length },
      ]),
    ),
    caseless,
  );
  return (text) => {
    const matchesByRank: Match[][] = [];
    findKeywords(text, ({ rule, rank, length }, end) => {
      if (end - length < (matchesByRank[rank]?.at(-1)?.end ?? 0)) return false;
      const span = rule.match(text, end - length);
      if (span) {
        matchesByRank[rank] ??= [];
        matchesByRank[rank].push({ rule: rule.name, start: span.start, end: span.end });
      }
      return false;
    });
    return matchesByRank.length === 0 ? [] : matchesByRank.flat();
  };
}

export const findCredentials = createCredentialFinder([]);
