import { isStandIn, matcherAt, type SecretRule } from './secret-rule';

// A password may hold "@", so it runs to the last one. After a port number, "?" and "#" end the host instead.
const userInfoAt = matcherAt(
  String.raw`:(?://|\\/\\/)[^\s/\\:"<>?#]{0,200}:(?!\d{1,5}[?#,;&|')])([^\s/\\"<>\x60]{1,256})@(?=[\w[$%{</\\-])`,
);

export const urlPasswordRule: SecretRule = {
  name: 'url-password',
  keywords: ['://', ':\\/\\/'],
  match(text, at) {
    const [found, password] = userInfoAt(text, at) ?? [];
    if (!found || !password || isStandIn(password)) return undefined;
    const end = at + found.length - 1;
    return { start: end - password.length, end };
  },
};

const headerAt = matcherAt(
  String.raw`authorization[\\"']{0,4} ?[:=,] ?[\\"']{0,4}(?:bearer|basic|token|bot) ([\w.~+/-]{12}[\w.~+/-]*=*)`,
  'i',
);

export const authorizationRule: SecretRule = {
  name: 'authorization-header',
  keywords: ['authorization'],
  match(text, at) {
    const [found, token] = headerAt(text, at) ?? [];
    // `YOUR_ACCESS_TOKEN` and `my-token-here` are words, and a row of zeros is a blank.
    if (!found || !token || /^(?:[A-Z_.-]+|[a-z_.-]+|0+\d)$/.test(token)) return undefined;
    return { start: at + found.length - token.length, end: at + found.length };
  },
};

const cookieAt = matcherAt(
  String.raw`cookie[\\"']{0,4}: ?[[\\"']{0,5}[\w.-]{0,40}(?:sess|sid|auth|token)[\w.-]{0,30}=([\w%.+/=-]{16,4000})`,
  'i',
);

export const sessionCookieRule: SecretRule = {
  name: 'session-cookie',
  keywords: ['cookie'],
  match(text, at) {
    const [found, value] = cookieAt(text, at) ?? [];
    return found && value ? { start: at + found.length - value.length, end: at + found.length } : undefined;
  },
};
