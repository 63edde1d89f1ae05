import { isJsonObject } from '@/lib/policy/json';
import { type Transport, transportSchema } from '@/lib/policy/transport';
import { ConfigError, type Entry } from './entry';
import { flatten, openFields } from './entry-fields';
import { readTimeouts } from './entry-limits';
import { readTransport } from './entry-transport';
import { unwrapMcpRemote } from './mcp-remote';
import { mapValues, normalisePlaceholders, placeholdersIn, withoutUnfilled } from './placeholders';

function check(template: Transport): void {
  const urlIsOpen = template.type !== 'stdio' && placeholdersIn(template.url).length > 0;
  const issue = transportSchema.safeParse(template).error?.issues.find(({ path }) => !(urlIsOpen && path[0] === 'url'));
  if (issue) throw new ConfigError(`${issue.path.join('.')}: ${issue.message}.`);
}

/** Understands one entry, whichever client wrote it. Throws a `ConfigError` when it cannot. */
export function readEntry(entry: Entry) {
  if (entry.fault) throw new ConfigError(entry.fault);
  if (!isJsonObject(entry.fields)) throw new ConfigError('It must be an object with a command or a URL.');
  const fields = openFields(flatten(entry.fields));
  const written = readTransport(fields);
  const unwrapped = unwrapMcpRemote(written);

  const missing = new Set<string>();
  const template = mapValues(unwrapped?.transport ?? written, (value) => {
    const text = normalisePlaceholders(value);
    for (const name of placeholdersIn(text)) missing.add(name);
    return text;
  });
  check(template);

  const switches = [fields.flag('disabled') !== true, fields.flag('enabled') !== false];
  const limits = readTimeouts(fields);
  // Zed's note of where an entry came from says nothing about the server.
  fields.markRead('source');
  return {
    transport: withoutUnfilled(template),
    enabled: switches.every(Boolean),
    missing: [...missing],
    ignored: [...fields.unread(), ...(unwrapped?.ignored ?? [])],
    ...limits,
    ...(missing.size > 0 && { template }),
  };
}
