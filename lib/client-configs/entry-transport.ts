import { isJsonObject } from '@/lib/policy/json';
import type { Transport } from '@/lib/policy/transport';
import { isRunner } from './connection-name';
import { ConfigError } from './entry';
import type { Fields } from './entry-fields';
import { placeholderFor } from './placeholders';
import { splitCommands } from './shell-words';

const types = new Map<string, Transport['type']>([
  ['stdio', 'stdio'],
  ['local', 'stdio'],
  ['http', 'http'],
  ['streamablehttp', 'http'],
  ['remote', 'http'],
  ['sse', 'sse'],
]);

const urlFields = ['httpUrl', 'url', 'serverUrl'];

function declaredType(fields: Fields): Transport['type'] | undefined {
  const declared = fields.text('type') ?? fields.text('transportType') ?? fields.text('transport');
  if (declared === undefined) return undefined;
  const type = types.get(declared.toLowerCase().replace(/[-_]/g, ''));
  if (!type) throw new ConfigError('Its type is not one that Gatehouse speaks: stdio, Streamable HTTP or SSE.');
  return type;
}

/** Some clients take a whole command line as `command`. Only a known launcher is split off: a path may hold spaces. */
function commandWords(command: string): string[] {
  const launcher = /^(\w+) /.exec(command)?.[1];
  const [line, ...more] = launcher && isRunner(launcher) ? splitCommands(command) : [];
  return line && !line.fault && more.length === 0 ? line.words : [command];
}

function readStdio(fields: Fields): Transport {
  const [command, ...leading] = commandWords(fields.text('command') ?? '');
  if (!command) throw new ConfigError('It has no command to start.');
  const forwarded = fields.list('env_vars').map((name) => [name, placeholderFor(name)]);
  const env = [...forwarded, ...fields.table('env')];
  const cwd = fields.text('cwd');
  return {
    type: 'stdio',
    command,
    args: [...leading, ...fields.list('args')],
    ...(env.length > 0 && { env: Object.fromEntries(env) }),
    ...(cwd && { cwd }),
  };
}

function readOAuth(fields: Fields) {
  for (const name of ['oauth', 'auth']) {
    const given = fields.peek(name);
    if (!isJsonObject(given)) continue;
    const clientId = given.clientId ?? given.client_id ?? given.CLIENT_ID;
    const clientSecret = given.clientSecret ?? given.CLIENT_SECRET;
    const scope = [given.scopes]
      .flat()
      .filter((name) => typeof name === 'string')
      .join(' ');
    if (typeof clientId !== 'string') continue;
    fields.markRead(name);
    return { oauth: { clientId, ...(typeof clientSecret === 'string' && { clientSecret }), ...(scope && { scope }) } };
  }
  return {};
}

function readRemote(fields: Fields, type: 'http' | 'sse'): Transport {
  const url = fields.text(urlFields.find(fields.peek) ?? 'url');
  if (!url) throw new ConfigError('It has no URL.');
  const tokenName = fields.text('bearer_token_env_var');
  const token = tokenName ? placeholderFor(tokenName) : fields.text('bearer_token');
  const headers = [
    ...fields.table('headers'),
    ...fields.table('http_headers'),
    ...fields.table('env_http_headers').map(([header, name]) => [header, placeholderFor(name)]),
    ...(token ? [['Authorization', `Bearer ${token}`]] : []),
  ];
  return { type, url, ...(headers.length > 0 && { headers: Object.fromEntries(headers) }), ...readOAuth(fields) };
}

export function readTransport(fields: Fields): Transport {
  const type = declaredType(fields);
  if (type === 'stdio' || (!type && fields.peek('command'))) return readStdio(fields);
  if (type || urlFields.some(fields.peek)) return readRemote(fields, type ?? 'http');
  throw new ConfigError(
    fields.peek('settings')
      ? 'An editor extension starts it, so the file does not hold its command. Add it by hand.'
      : 'It has neither a command nor a URL.',
  );
}
