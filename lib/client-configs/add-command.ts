import { getNodeValue } from 'jsonc-parser';
import type { JsonObject } from '@/lib/policy/json';
import { ConfigError, type Entry } from './entry';
import { loneEntry } from './json-config';
import { parseJson } from './json-syntax';
import { splitPair } from './shell-words';

const shortOptions = new Map([
  ['-e', '--env'],
  ['-H', '--header'],
  ['-s', '--scope'],
  ['-t', '--transport'],
]);
const valueOptions = new Set(
  `--env --header --scope --transport --url --bearer-token-env-var --client-id --callback-port --timeout --description
  --include-tools --exclude-tools`.split(/\s+/),
);
const switches = new Set(['--trust', '--client-secret']);

export const isUrl = (word: string) => /^https?:\/\//i.test(word);

/** As in the clients, their own options count anywhere before `--`, and all other words belong to the server. */
function sortWords(words: string[]) {
  const options = new Map<string, string[]>();
  const rest: string[] = [];
  const queue = words.toReversed();
  for (let word = queue.pop(); word !== undefined; word = queue.pop()) {
    if (word === '--') return { options, rest: [...rest, ...queue.reverse()] };
    const [spelled, attached] = /^--[\w-]+=/.test(word) ? splitPair(word, '=') : [word];
    const option = shortOptions.get(spelled) ?? spelled;
    if (switches.has(option)) options.set(option, ['true']);
    else if (valueOptions.has(option)) {
      const values = options.get(option) ?? [];
      options.set(option, values);
      values.push(attached ?? queue.pop() ?? '');
      while (option === '--env' && /^\w+=/.test(queue.at(-1) ?? '')) values.push(queue.pop() ?? '');
    } else if (word.startsWith('-') && rest.length < 2) {
      throw new ConfigError(
        'It has an option that Gatehouse does not know. Remove it, or paste the server’s own command.',
      );
    } else rest.push(word);
  }
  return { options, rest };
}

function addEntry(words: string[]): Entry {
  const { options, rest } = sortWords(words);
  const take = (option: string) => {
    const values = options.get(option);
    options.delete(option);
    return values;
  };
  const table = (option: string, separator: '=' | ':') => {
    const pairs = take(option)?.map((pair) => splitPair(pair, separator));
    return pairs && Object.fromEntries(pairs);
  };
  const [name, target = take('--url')?.[0] ?? '', ...args] = rest;
  const type = take('--transport')?.[0];
  const clientId = take('--client-id')?.[0];
  take('--scope');
  const fields: JsonObject = {
    type,
    ...(isUrl(target) || (type && type !== 'stdio') ? { url: target } : { command: target, args }),
    env: table('--env', '='),
    headers: table('--header', ':'),
    bearer_token_env_var: take('--bearer-token-env-var')?.[0],
    oauth: clientId && { clientId },
  };
  return { name, fields: { ...fields, ...Object.fromEntries(options) } };
}

const jsonValue = (text = ''): unknown => getNodeValue(parseJson(text).root);

/** `claude mcp add ...` and its kin in Codex, Gemini CLI and VS Code; undefined for any other command. */
export function readAddCommand([, first, second, ...rest]: string[]): Entry | undefined {
  if (first === '--add-mcp') return loneEntry(jsonValue(second));
  if (first !== 'mcp') return undefined;
  if (second === 'add') return addEntry(rest);
  if (second !== 'add-json') return undefined;
  const [name, json] = sortWords(rest).rest;
  return { name, fields: jsonValue(json) };
}
