import { Code } from '@/components/ui/code-block';
import { Disclosure } from '@/components/ui/disclosure';
import { Fact, Facts } from '@/components/ui/facts';

const files = {
  'Claude Code': '~/.claude.json',
  Cursor: '~/.cursor/mcp.json',
  Codex: '~/.codex/config.toml',
  'Gemini CLI': '~/.gemini/settings.json',
};

export function ConfigPlaces() {
  return (
    <Disclosure summary="Where is my client’s file?">
      <Facts>
        <Fact label="Claude Desktop">Settings, Developer, Edit Config</Fact>
        <Fact label="VS Code">“MCP: Open User Configuration” in the command palette</Fact>
        {Object.entries(files).map(([client, path]) => (
          <Fact key={client} label={client}>
            <Code>{path}</Code>
          </Fact>
        ))}
      </Facts>
    </Disclosure>
  );
}
