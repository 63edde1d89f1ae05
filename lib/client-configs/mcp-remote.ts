import type { Transport } from '@/lib/policy/transport';
import { isRunner, programName } from './connection-name';
import { fillText, placeholdersIn } from './placeholders';
import { splitPair } from './shell-words';

const isMcpRemote = (word: string) => /^mcp-remote(?:@[^/\s]+)?$/.test(programName(word));

/** The server behind `npx mcp-remote URL`, and the options that were left behind. */
export function unwrapMcpRemote(transport: Transport): { transport: Transport; ignored: string[] } | undefined {
  if (transport.type !== 'stdio') return undefined;
  const words = [transport.command, ...(transport.args ?? [])];
  const start = words.findLastIndex(isMcpRemote);
  // In a container its URL may mean another machine than it does here.
  if (start < 0 || (start > 0 && (!isRunner(transport.command) || /docker|podman/.test(transport.command))))
    return undefined;
  const options = words.slice(start + 1);
  const url = options.find(
    (word, at) => /^(?:https?:\/\/|\$)/.test(word) && !/^--(?:header|resource)$/.test(options[at - 1] ?? ''),
  );
  if (!url) return undefined;

  // mcp-remote fills ${NAME} in a header from its own environment.
  const env = new Map(Object.entries(transport.env ?? {}));
  const valuesOf = (option: string) => options.filter((_, at) => options[at - 1] === option);
  const headers = valuesOf('--header').map((header) => splitPair(fillText(header, env), ':'));
  const used = new Set(options.flatMap(placeholdersIn));
  const unusedEnv = [...env.keys()].filter((name) => !used.has(name));
  return {
    transport: {
      type: valuesOf('--transport').some((choice) => choice.startsWith('sse')) ? 'sse' : 'http',
      url: fillText(url, env),
      ...(headers.length > 0 && { headers: Object.fromEntries(headers) }),
    },
    ignored: [
      ...options.filter(
        (word) => /^--[\w-]+$/.test(word) && !['--header', '--transport', '--allow-http'].includes(word),
      ),
      ...unusedEnv.map((name) => `env.${name}`),
    ],
  };
}
