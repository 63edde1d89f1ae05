import { minSecretLength } from './results/secrets/exact-values';
import { findCredentials } from './results/secrets/find-credentials';
import type { Transport } from './transport';

const secretWord =
  /(?:token|secret|password|passwd|passphrase|credential|apikey|accesskey|cookie)s?$|^(?:keys?|pass|pwd|pw|pat|auth|authorization|bearer|jwt|sig|signature|session|dsn|salt)$/;
// `TOKEN_URL` and `AUTH_MODE` speak of a credential without holding one.
const describingWord =
  /^(?:url|uri|endpoint|host|domain|port|path|file|dir|name|user|username|email|type|mode|method|provider|scopes?|header|prefix|region|ttl|timeout|expiry|limit|enabled)$/;
const filePath =
  /^(?:~|\.{1,2}|[A-Za-z]:)[\\/]|^(?:\/[\w.@ -]+){2,40}\.\w{2,8}$|^\/(?:home|Users|root|tmp|var|run|etc|opt|usr)\//;

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];

function namesSecret(name: string): boolean {
  const words = wordsOf(name);
  if (name === 'PWD' || words.includes('public') || describingWord.test(words.at(-1) ?? '')) return false;
  return words.some((word) => secretWord.test(word));
}

/** Long, unbroken, and changing between cases and digits more often than a name that a person made. */
function looksGenerated(value: string): boolean {
  if (!/^[\w+=-]{24,4096}$/.test(value) || ![/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value))) return false;
  const changes = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g) ?? [];
  return changes.length >= value.length / 5;
}

/** Whether a variable, header or option holds a credential, by its name or by the shape of its value. */
export function looksSecret(name: string, value: string): boolean {
  if (value === '') return false;
  return (namesSecret(name) && !filePath.test(value)) || looksGenerated(value) || findCredentials(value).length > 0;
}

function urlSecrets(text: string): string[] {
  const url = text.includes('://') ? URL.parse(text) : null;
  if (!url) return [];
  const userInfo = url.password || (looksSecret('', url.username) ? url.username : '');
  return [
    userInfo,
    new URLSearchParams(`v=${userInfo.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('v') ?? '',
    ...url.pathname.split('/').filter((segment) => looksGenerated(segment) || /^[\da-f-]{32,}$/i.test(segment)),
    ...[...url.searchParams].filter(([name, value]) => looksSecret(name, value)).map(([, value]) => value),
  ];
}

/** A server may repeat a header's token without its scheme, or Basic credentials decoded. */
function schemeSecrets(value: string): string[] {
  const [, scheme, token = ''] = /^([A-Za-z]+) +(\S+)$/.exec(value) ?? [];
  const decoded = scheme?.toLowerCase() === 'basic' ? Buffer.from(token, 'base64').toString() : '';
  return [token, decoded.slice(decoded.indexOf(':') + 1)];
}

function valueSecrets(name: string, value: string): string[] {
  const inside = [...urlSecrets(value), ...findCredentials(value).map(({ start, end }) => value.slice(start, end))];
  const whole = (namesSecret(name) && !filePath.test(value)) || looksGenerated(value);
  return whole ? [value, ...schemeSecrets(value), ...inside] : inside;
}

/** Reads `--token=x`, `--token x`, `NAME=x` and `Header: x`. */
function argumentSecrets(argument: string, previous = ''): string[] {
  const [, name, value] = /^([\w.-]+)(?:=|: *(?!\/\/))(.*)$/s.exec(argument) ?? [];
  const flag = previous.startsWith('-') && !previous.includes('=') && !argument.startsWith('--') ? previous : '';
  return [...valueSecrets(flag, argument), ...(name && value ? valueSecrets(name, value) : [])];
}

/** The exact values to keep out of results and logs, from a transport's environment, headers, URL and arguments. */
export function transportSecrets(transport: Transport, minLength = minSecretLength): string[] {
  const named = Object.entries((transport.type === 'stdio' ? transport.env : transport.headers) ?? {});
  const others =
    transport.type === 'stdio'
      ? (transport.args ?? []).flatMap((argument, index, all) => argumentSecrets(argument, all[index - 1]))
      : [...urlSecrets(transport.url), transport.oauth?.clientSecret ?? ''];
  const all = [...named.flatMap(([name, value]) => valueSecrets(name, value)), ...others];
  return [...new Set(all.map((value) => value.trim()))].filter((value) => value !== '' && value.length >= minLength);
}
