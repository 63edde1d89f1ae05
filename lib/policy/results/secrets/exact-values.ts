import type { SecretRule } from './secret-rule';

/** A shorter value would match ordinary text too often to be redacted by value. */
export const minSecretLength = 8;

// A stock password hides nothing, and redacting it by value would take the word out of every result.
const isDistinctive = (value: string) =>
  value.length >= minSecretLength && !/^(?:postgres(?:ql)?|password|changeme)$/i.test(value);

const inJson = (value: string) => JSON.stringify(value).slice(1, -1);
const escapeUnits = (value: string, units: RegExp) =>
  value.replace(units, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
const percent = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** A value as the common JSON and URL encoders write it. */
function spellingsOf(value: string): string[] {
  const json = inJson(value);
  const ascii = escapeUnits(json, /[\u0080-\uffff]/g);
  const component = encodeURIComponent(value.toWellFormed());
  const inUrls = [
    component,
    component.replace(/[!'()*]/g, percent),
    component.replace(/[!'()*]/g, percent).replaceAll('%2F', '/'),
    encodeURI(value.toWellFormed()),
    new URLSearchParams({ v: value }).toString().slice(2),
  ];
  return [
    value,
    json,
    inJson(json),
    ascii,
    ascii.replaceAll('/', '\\/'),
    escapeUnits(json, /[<>&]/g),
    ...inUrls,
    ...inUrls.map((url) => url.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase())),
  ];
}

/** A rule for each spelling of each credential that Gatehouse holds. */
export const exactRules = (values: readonly string[]): SecretRule[] =>
  [...new Set(values.filter(isDistinctive).flatMap(spellingsOf))].map((spelling) => ({
    name: 'connection-credential',
    keywords: [spelling.slice(0, minSecretLength)],
    match: (text, start) => (text.startsWith(spelling, start) ? { start, end: start + spelling.length } : undefined),
  }));
