import { parse, TomlError } from 'smol-toml';
import { isJsonObject } from '@/lib/policy/json';
import { ConfigError, type Entry } from './entry';

/** A table's heading, or a setting with the space that a shell assignment cannot have. */
export const looksLikeToml = (text: string) =>
  /^[ \t]*(?:\[\[?[ \t]*(?:\w|["']mcp_servers)|[\w.-]+[ \t]+=|mcp_servers\b)/m.test(text);

function parseToml(text: string) {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of the message quotes the file.
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    const lineStart = text.split('\n', error.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    throw new ConfigError(`This is not valid TOML: ${cause}.`, lineStart + error.column - 1);
  }
}

/** Codex's `[mcp_servers.NAME]` tables, or the inside of one. */
export function tomlEntries(text: string): Entry[] {
  const file = parseToml(text);
  if (isJsonObject(file.mcp_servers))
    return Object.entries(file.mcp_servers).map(([name, fields]) => ({ name, fields }));
  return file.command || file.url ? [{ fields: file }] : [];
}
