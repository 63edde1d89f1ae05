import { isStandIn, matcherAt, type SecretRule } from './secret-rule';

interface Assignment {
  value: string;
  quoted: boolean;
  afterColon: boolean;
  /** `NAME=value`, as in an environment: there, even a plain word is a value and not a variable. */
  inEnvironment: boolean;
  /** Nothing but a comment follows on its line, or it is written like a parameter. */
  standsAlone: boolean;
}

const quotedValue = (quote: string) => String.raw`${quote}((?:[^${quote}\\\n]|\\[^n\n]){1,256})${quote}`;
// ";" and "&" end a bare value only where another parameter, or nothing, follows.
const bareCharacter = String.raw`(?:[^\s"'\x60\\;&<]|[;&](?=[^\s"'\\])(?![\w ]{1,30}=)|<(?!/))`;
const valueSyntax = [
  String.raw`\\"((?:[^"\\\n]|\\\\\\["\\]){1,256})\\"`,
  quotedValue('"'),
  quotedValue("'"),
  `(${bareCharacter}{1,256})(?!${bareCharacter})`,
].join('|');
const anyQuote = String.raw`\\?["']`;
const operatorSyntax = [
  // A label in Markdown's bold.
  String.raw`(?::\*\*|\*\*:) `,
  String.raw`(?:${anyQuote})?[ \t]{0,40}(?:=>|:=|=(?!=)|:(?!:))[ \t]{0,40}`,
  // An XML element, then a name and a value in fields of their own, then PHP's constants.
  String.raw`>(?=[^<\s]{1,256}</)`,
  String.raw`(?:${anyQuote})?,?(?:\s|\\n){0,40}(?:${anyQuote})?\bvalue(?:${anyQuote})?[:=] ?`,
  String.raw`${anyQuote}(?<=define ?\( ?${anyQuote}\w{1,40}${anyQuote}) ?, {0,40}`,
  // A space alone: before an SQL string, after an option, in a .netrc entry, a Dockerfile or Redis's settings.
  String.raw` (?:(?=')|(?<=(?:--[\w-]{1,30}|login \S{1,64}\s{1,9}password|\b(?:ENV|setenv|setx) \w{1,60}|requirepass|masterauth) )(?!-))`,
].join('|');
const lineEndAt = matcherAt(String.raw`[ \t]{0,40}(?:$|[\r\n#"<]|\\{1,2}[rn])`);

function assignmentRule(name: string, keywords: string[], names: string, isSecret: (found: Assignment) => boolean) {
  const assignmentAt = matcherAt(`(${names})(${operatorSyntax})(?:${valueSyntax})`, 'i');
  const match: SecretRule['match'] = (text, at) => {
    const found = assignmentAt(text, at);
    if (!found) return undefined;
    const [whole, key = '', operator = '', escaped, double, single, bare] = found;
    const value = escaped ?? double ?? single ?? bare ?? '';
    const start = at + key.length + operator.length + (escaped ? 2 : bare ? 0 : 1);
    const assignment = {
      value,
      quoted: bare === undefined,
      afterColon: operator.startsWith(': '),
      inEnvironment: operator === '=' && key === key.toUpperCase(),
      standsAlone: operator === '=' || operator === ' ' || lineEndAt(text, at + whole.length) !== null,
    };
    return !isStandIn(value) && isSecret(assignment) ? { start, end: start + value.length } : undefined;
  };
  return { name, keywords, match };
}

const describesItself = /pass|pwd|secret|token|key|your|example|changeme|placeholder|redacted|here$/i;
const notAValue = /^(?:true|false|null|none|undefined|required|optional|string|boolean|disabled|enabled|hidden)$/i;
const isCode = (value: string) =>
  /^[!(]*[A-Za-z_$][\w$]*(?:\??\.[A-Za-z_$][\w$]*|[([])|^[([{/]|^!+\w{1,2}\b|[,)]$|=>|[{}]|[,;][\w$]+[:=.(]/.test(
    value,
  );
const isWords = (value: string) => /^[\p{L}\p{M}\s_.,:/'’…-]+[?!]?$/u.test(value);

function isPassword({ value, quoted, afterColon, inEnvironment, standsAlone }: Assignment): boolean {
  if (value.length < (inEnvironment ? 4 : 6) || notAValue.test(value) || value.includes('${')) return false;
  if (inEnvironment) return isWords(value) ? !describesItself.test(value) : quoted || !/^[\w.]+[([]/.test(value);
  const isLoneWord = /^[a-z][a-z-]{7,}$/.test(value) && !describesItself.test(value);
  if (!quoted) return standsAlone && !isCode(value) && (/[\d!@#%^*]/.test(value) || (isLoneWord && afterColon));
  if (/\s|^[,;)+/]|:\/\/|^urn:/.test(value)) return false;
  // A translation ("Passwort") or a field's name ("current-password") is words too.
  return !isWords(value) || isLoneWord;
}

function isKey({ value, quoted, inEnvironment, standsAlone }: Assignment): boolean {
  if (value.length < (inEnvironment ? 8 : 16) || !/^[\w+/=.~!@#$%^&*|:-]+$/.test(value)) return false;
  if (!quoted && !inEnvironment && (!standsAlone || isCode(value))) return false;
  return /\d/.test(value) && /[A-Za-z]/.test(value) && !/^\.{0,2}\/|:\/\/|^arn:|your|\.\.\.|x{6}/i.test(value);
}

const isEncodedLogin = (value: string) =>
  /^(?:[A-Za-z0-9+/]{4}){3,}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/.test(value) &&
  /^[\w.@+$-]+:[!-~]{4,}$/.test(atob(value));

/** A name that is too common a word to look for, unless an assignment follows at once. */
const shortNames = (name: string) => [':', '=', '"', "'", '\\"'].map((next) => name + next);

const kindsOfKey =
  'api|secret|secret.?access|private|account|shared.?access|encryption|signing|master|license|app|client|auth|access|admin|service|subscription|service.?role';
const kindsOfToken =
  'access|refresh|auth|api|bot|session|bearer|private|github|gitlab|npm|slack|vault|secret|security|admin|service|deploy|personal|webhook';

/** A value counts only when both its name and its form say so: `password: string` and `nextPageToken` are left alone. */
export const assignmentRules: SecretRule[] = [
  assignmentRule(
    'password',
    ['passw', 'passphrase', '_pass', 'pwd', 'identified by', 'requirepass', 'masterauth', 'psk='],
    'passw(?:or)?d|passphrase|_pass|(?<=[_;."\'])pwd|identified by|requirepass|masterauth|(?<![a-z])psk',
    isPassword,
  ),
  assignmentRule(
    'assigned-secret',
    ['secret', 'key', 'token'],
    `secret(?:_key_base)?|(?<=(?:${kindsOfKey})[_-]?)key|(?<=(?:${kindsOfToken})[_-]?)token`,
    isKey,
  ),
  // Test runners print `PASS: name`.
  assignmentRule(
    'password',
    shortNames('pass'),
    '(?<![a-z-])pass',
    (found) => (found.quoted || found.inEnvironment) && isPassword(found),
  ),
  // As in a kubeconfig. In JSON, a plain `token` is as often a cursor.
  assignmentRule(
    'assigned-secret',
    [' token: '],
    ' (?<=  )token',
    (found) => !found.quoted && found.value.length >= 32 && isKey(found),
  ),
  // Docker's and npm's settings hold "user:password" in base64.
  assignmentRule('assigned-secret', shortNames('auth'), '(?<![a-z])auth', ({ value }) => isEncodedLogin(value)),
  assignmentRule(
    'assigned-secret',
    ['_token='],
    '(?<!page|next|continuation|sync|cursor)_token',
    (found) => found.inEnvironment && isKey(found),
  ),
];
