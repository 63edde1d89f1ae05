import { stringify as toToml } from 'smol-toml';

export interface ClientSetup {
  id: string;
  label: string;
  /** Where the text goes, as a sentence. */
  where: string;
  language: 'shell' | 'json' | 'toml';
  text: string;
}

interface Target {
  /** The MCP endpoint, ending in `/mcp`. */
  url: string;
  key: string;
  /** What starts Gatehouse's command line on the client's machine. */
  gatehouseCommand?: readonly string[];
}

const toJson = (value: unknown) => JSON.stringify(value, null, 2);

// Double quotes mean the same in sh, PowerShell and cmd; single ones are for text that sh would expand.
const quote = (word: string) => (/["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`);

/** Copy-ready text that points each well-known client at Gatehouse. */
export function clientSetups({ url, key, gatehouseCommand = ['gatehouse'] }: Target): ClientSetup[] {
  const headers = { Authorization: `Bearer ${key}` };
  const [command, ...args] = [...gatehouseCommand, 'bridge', url];
  return [
    {
      id: 'claude-code',
      label: 'Claude Code',
      where: 'Run this in a terminal.',
      language: 'shell',
      text: `claude mcp add --scope user --transport http gatehouse ${quote(url)} --header ${quote(`Authorization: Bearer ${key}`)}`,
    },
    {
      id: 'claude-desktop',
      label: 'Claude Desktop',
      where:
        'Add this to claude_desktop_config.json (Settings, Developer, Edit Config), then restart Claude. Gatehouse must be installed on that machine.',
      language: 'json',
      text: toJson({ mcpServers: { gatehouse: { command, args, env: { GATEHOUSE_AGENT_KEY: key } } } }),
    },
    {
      id: 'cursor',
      label: 'Cursor',
      where: 'Add this to ~/.cursor/mcp.json.',
      language: 'json',
      text: toJson({ mcpServers: { gatehouse: { url, headers } } }),
    },
    {
      id: 'vscode',
      label: 'VS Code',
      where: 'Run "MCP: Open User Configuration" from the command palette, and add this.',
      language: 'json',
      text: toJson({ servers: { gatehouse: { type: 'http', url, headers } } }),
    },
    {
      id: 'codex',
      label: 'Codex',
      where: 'Add this to ~/.codex/config.toml.',
      language: 'toml',
      text: toToml({ mcp_servers: { gatehouse: { url, http_headers: headers } } }).trim(),
    },
    {
      id: 'gemini-cli',
      label: 'Gemini CLI',
      where: 'Add this to ~/.gemini/settings.json.',
      language: 'json',
      text: toJson({ mcpServers: { gatehouse: { httpUrl: url, headers } } }),
    },
  ];
}
