import { limits } from '@/lib/policy/limits';
import { cleanText, cutUtf8 } from '@/lib/policy/text';
import type { Transport } from '@/lib/policy/transport';
import { commandEntries } from './command-config';
import { suggestName, toConnectionId } from './connection-name';
import { ConfigError, type Entry } from './entry';
import type { Timeouts } from './entry-limits';
import { jsonEntries } from './json-config';
import { looksLikeJson } from './json-syntax';
import { createProblems, type Problem } from './problems';
import { readEntry } from './read-entry';
import { looksLikeToml, tomlEntries } from './toml-config';

export interface ImportedConnection extends Timeouts {
  id: string;
  label: string;
  /** Without the variables and headers that wait for a value. */
  transport: Transport;
  enabled: boolean;
  /** The values that the owner must still fill in. */
  missing: string[];
  /** The fields that were not carried over. */
  ignored: string[];
  /** When something is missing: the whole transport, with `${name}` where each value goes. */
  template?: Transport;
  /** A connection with this id exists already. */
  taken?: true;
  /** Another way to reach the same server as the connection before it. */
  alternative?: true;
}

export interface ImportPreview {
  connections: ImportedConnection[];
  problems: Problem[];
}

const maxLabelBytes = 80;
const maxUnreadable = 5000;

export const tooLargeMessage = `A config file can be ${limits.importBytes / 2 ** 20} MiB at most.`;

export const isTooLarge = (text: string) =>
  text.length > limits.importBytes || new TextEncoder().encode(text).length > limits.importBytes;

const quotedOrHardSpace = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,1000}"?|'[^'\n]*'?|\u00A0/g;

/** Undoes what editors and web pages add. Every line and column stays where an editor shows it. */
const tidy = (text: string) =>
  text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]*```\w*[ \t]*$/gm, '')
    .replace(quotedOrHardSpace, (found) => (found === '\u00A0' ? ' ' : found));

function findEntries(text: string): Entry[] {
  if (isTooLarge(text)) throw new ConfigError(tooLargeMessage);
  if (text.includes('\0'))
    throw new ConfigError('This is not UTF-8 text. Save the file as UTF-8, or paste its contents.');
  if (looksLikeJson(text)) return jsonEntries(text);
  return looksLikeToml(text) ? tomlEntries(text) : commandEntries(text);
}

/** Gives each name an id of its own. */
function createIds() {
  const used = new Set<string>();
  const copies = new Map<string, number>();
  return (name: string) => {
    const wanted = toConnectionId(name);
    let copy = copies.get(wanted) ?? 1;
    while (used.has(toConnectionId(name, copy))) copy++;
    copies.set(wanted, copy);
    const id = toConnectionId(name, copy);
    used.add(id);
    return { id, wanted };
  };
}

/** Reads a client's config file, a fragment of one, command lines or URLs. It reads nothing else, and runs nothing. */
export function readClientConfig(pasted: string, takenIds: ReadonlySet<string> = new Set()): ImportPreview {
  const text = pasted.length > limits.importBytes ? pasted : tidy(pasted);
  const problems = createProblems(text);
  const connections: ImportedConnection[] = [];
  const seen = new Set<string>();
  const nextId = createIds();
  let unreadable = 0;

  for (const entry of problems.attempt(() => findEntries(text)) ?? []) {
    const read = problems.attempt(() => readEntry(entry), entry);
    if (!read && ++unreadable > maxUnreadable) {
      return {
        connections: [],
        problems: [{ message: `More than ${maxUnreadable} entries are not servers, so this is no MCP config.` }],
      };
    }
    if (!read) continue;
    const label = cutUtf8(cleanText(entry.name ?? '').trim() || suggestName(read.transport), maxLabelBytes);
    // Claude Code repeats a server under every project that uses it.
    const identity = JSON.stringify([label, read]);
    if (seen.has(identity)) continue;
    seen.add(identity);

    const { id, wanted } = nextId(label);
    const taken = takenIds.has(id);
    if (id !== wanted && !entry.alternative)
      problems.add(`An earlier entry has the id "${wanted}", so this one gets "${id}".`, entry);
    if (taken) problems.add(`The id "${id}" is taken by an existing connection, which is left as it is.`, entry);
    connections.push({ id, label, ...read, ...(taken && { taken }), ...(entry.alternative && { alternative: true }) });
  }
  if (connections.length === 0 && problems.list().length === 0) {
    problems.add(
      'No servers found. They stand under "mcpServers", "servers", "context_servers" or [mcp_servers.NAME].',
    );
  }
  return { connections, problems: problems.list() };
}
