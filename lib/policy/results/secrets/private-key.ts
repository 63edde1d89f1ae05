import { matcherAt, type SecretRule } from './secret-rule';

const headerAt = matcherAt('-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----');
const footerAt = matcherAt('-{5,6}END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----');
const lineBreak = String.raw`(?:[\s>]|\\{1,4}[nr]){0,24}`;
const fields = String.raw`(?:${lineBreak}[A-Z][\w-]{2,12}: [^\n\\"]{1,80}){0,4}`;
const linesAt = matcherAt(String.raw`${fields}(?:${lineBreak}(?:[A-Za-z0-9+/=]|\\/){16,4000}){1,400}`);

const maxBodyChars = 32_768;

/** Code that only builds or looks for the two lines has no key between them. */
const holdsKey = (body: string) =>
  /[A-Za-z0-9+/]{40}/.test(body) || /^[A-Za-z0-9+/=]+$/.test(body.replace(/\\+[nr]|[\s.]/g, ''));

export const privateKeyRule: SecretRule = {
  name: 'private-key',
  keywords: ['-----BEGIN '],
  match(text, start) {
    const header = headerAt(text, start);
    if (!header) return undefined;
    const bodyStart = start + header[0].length;
    const bodyEnd = text.indexOf('-----', bodyStart);
    const footer = bodyEnd >= 0 && bodyEnd - bodyStart < maxBodyChars ? footerAt(text, bodyEnd) : null;
    if (footer && holdsKey(text.slice(bodyStart, bodyEnd))) return { start, end: bodyEnd + footer[0].length };
    // The server may have cut the key short.
    const lines = linesAt(text, bodyStart);
    return lines ? { start, end: bodyStart + lines[0].length } : undefined;
  },
};
