import { isStandIn, matcherAt, type SecretRule, wordStart } from './secret-rule';

/** `lead` is a pattern from the keyword up to the secret, and `secret` one for the secret itself. */
function placedRule(name: string, keywords: string[], lead: string, secret: string, flags = ''): SecretRule {
  const tryAt = matcherAt(`${lead}(${secret})`, flags);
  return {
    name,
    keywords,
    match(text, at) {
      const [found, value] = tryAt(text, at) ?? [];
      if (!found || !value || isStandIn(value) || /^(?:my|your)?[_-]?(?:pass(?:w(?:or)?d)?|secret)$/i.test(value))
        return undefined;
      return { start: at + found.length - value.length, end: at + found.length };
    },
  };
}

const character = String.raw`[^\s"'\x60\\]`;
const word = `${character}{4,128}(?!${character})`;
const quote = String.raw`(?:\\?["'\x60])?`;
const inCommand = (programs: string) => String.raw`(?<=${wordStart}(?:${programs}) [^\n|;]{0,120})`;
/** Letters and digits together: "the password is incorrect" names none. */
const madeUp = String.raw`(?=${character}{0,40}\d)(?=${character}{0,40}[a-z])${character}{5,63}[^\s"'\x60\\.,;:)](?=[.,;:)]?(?!${character}))`;

/** Secrets that are known by where they stand, with no assignment. */
export const placedRules: SecretRule[] = [
  placedRule(
    'password',
    [' -u ', ' --user '],
    String.raw` (?:-u|--user) ${inCommand('curl')}${quote}[\w.@+-]{1,64}:`,
    word,
  ),
  placedRule('password', [' -p'], ` -p${inCommand('mysql|mysqldump|mysqladmin|mariadb')}${quote}`, word),
  placedRule('password', [' -p '], ` -p ${inCommand('(?:docker|podman|az) login|mongosh')}${quote}`, word),
  placedRule(
    'password',
    ['ConvertTo-SecureString '],
    `ConvertTo-SecureString (?:-String )?${quote}(?![$-])`,
    word,
    'i',
  ),
  placedRule('telegram-token', [':AA'], String.raw`:(?<=\d{8}:)`, String.raw`AA[\w-]{32,34}(?![\w-])`),
  placedRule('password', ['sshpass -p'], `sshpass -p ?${quote}`, word),
  placedRule('password', [' -a '], ` -a ${inCommand('redis-cli')}${quote}`, word),
  placedRule('password', [':5432:'], String.raw`:5432:[\w*-]{1,63}:[\w.*-]{1,63}:`, word),
  placedRule(
    'password',
    ['password '],
    String.raw`password (?:for [\w.@ -]{1,40} )?(?:is|is now|(?:was|has been) (?:re)?(?:set|changed) to):? ${quote}`,
    madeUp,
    'i',
  ),
];
