import type { Screens } from './compile-screens';
import type { Match } from './finding';
import { placeholder } from './markers';

/** `matches` are in order and do not overlap. */
export function replaceMatches(text: string, matches: Match[]): string {
  if (matches.length === 0) return text;
  const parts = matches.map(
    ({ rule, start }, index) => text.slice(matches[index - 1]?.end ?? 0, start) + placeholder(rule),
  );
  return parts.join('') + text.slice(matches.at(-1)?.end);
}

/** For logs, stderr and error messages. It applies whether or not the secrets screen is on. */
export const redactText = (text: string, screens: Screens): string => replaceMatches(text, screens.secrets.find(text));

const secretKey = /(?:password|passwd|passphrase|secret|(?:api|private|secret)[_-]?key|authorization)$|^token$/i;

function redactValue(value: unknown, screens: Screens, key = ''): unknown {
  if (typeof value === 'string' || typeof value === 'number') {
    if (value !== '' && secretKey.test(key)) return placeholder('secret-argument');
    const redacted = redactText(String(value), screens);
    return redacted === String(value) ? value : redacted;
  }
  if (Array.isArray(value)) return value.map((item) => redactValue(item, screens, key));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, child]) => [redactText(name, screens), redactValue(child, screens, name)]),
  );
}

/** Keeps the shape, and so the short arguments that say what a call was about, for as long as that fits. */
function capped(args: unknown, json: string, maxChars: number): string {
  for (let keep = maxChars >> 1; keep >= 16; keep >>= 2) {
    const shorter = JSON.stringify(args, (_key, value: unknown) => {
      if (typeof value === 'string' && value.length > keep) return `${value.slice(0, keep).toWellFormed()}…`;
      const items = keep >> 4;
      return Array.isArray(value) && value.length > items ? [...value.slice(0, items), '…'] : value;
    });
    if (shorter.length <= maxChars) return shorter;
  }
  for (let keep = maxChars >> 1; keep > 0; keep >>= 1) {
    const shorter = JSON.stringify({ '…': json.slice(0, keep).toWellFormed() });
    if (shorter.length <= maxChars) return shorter;
  }
  return '{}';
}

const hasSecretKey = /(?:password|passwd|passphrase|secret|key|authorization|"token)":/i;

/** A call's arguments for the log: redacted, then capped, and always valid JSON. */
export function redactArguments(args: unknown, screens: Screens, maxChars: number): string {
  const whole = JSON.stringify(args) ?? '{}';
  // Value by value only when there is something to redact, so that a match can never break the JSON around it.
  const suspect = screens.secrets.hasPatterns || hasSecretKey.test(whole) || screens.secrets.find(whole).length > 0;
  const shown = suspect ? redactValue(args, screens) : args;
  const json = suspect ? JSON.stringify(shown) : whole;
  return json.length <= maxChars ? json : capped(shown, json, maxChars);
}
