// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how clients name a variable
import { describe, expect, test } from 'vitest';
import { fillPlaceholders } from './placeholders';
import { readClientConfig } from './read-config';

const json = (value) => JSON.stringify(value, null, 2);
const servers = (mcpServers) => json({ mcpServers });
const stdio = (command, ...args) => ({ type: 'stdio', command, args });
const url = 'https://rota.test/mcp';

function only(text) {
  const { connections, problems } = readClientConfig(text);
  expect(problems).toEqual([]);
  expect(connections).toHaveLength(1);
  return connections[0];
}

describe('each client’s form', () => {
  test.each([
    [
      'Claude Desktop',
      servers({ 'Café Rota': { command: 'D:\\My Tools\\rota.exe', args: ['D:\\Shared Files'] } }),
      { id: 'cafe-rota', label: 'Café Rota', transport: stdio('D:\\My Tools\\rota.exe', 'D:\\Shared Files') },
    ],
    [
      'Claude Desktop, behind mcp-remote',
      servers({
        rota: {
          command: 'cmd',
          args: [
            '/c',
            'npx',
            'mcp-remote@0.1.2',
            url,
            '--header',
            'X-Team:${TEAM}',
            '--transport',
            'sse-only',
            '--debug',
          ],
          env: { TEAM: 'night shift', EXTRA: '1' },
        },
      }),
      { transport: { type: 'sse', url, headers: { 'X-Team': 'night shift' } }, ignored: ['--debug', 'env.EXTRA'] },
    ],
    [
      'Claude Code',
      json({
        projects: {
          a: {
            mcpServers: { rota: { type: 'http', url: `\${BASE:-${url}}`, timeout: 90_000, headersHelper: './key.sh' } },
            disabledMcpServers: ['rota'],
          },
        },
      }),
      { transport: { type: 'http', url }, callTimeoutSeconds: 90, enabled: false, ignored: ['headersHelper'] },
    ],
    [
      'Cursor',
      servers({
        rota: { url, headers: { 'X-Key': '${env:ROTA_KEY}' }, auth: { CLIENT_ID: 'rota', scopes: ['a', 'b'] } },
      }),
      { transport: { type: 'http', url, oauth: { clientId: 'rota', scope: 'a b' } }, missing: ['ROTA_KEY'] },
    ],
    [
      'Cursor, with a whole command line',
      servers({ rota: { command: 'npx -y rota "a b"' } }),
      { transport: stdio('npx', '-y', 'rota', 'a b') },
    ],
    [
      'VS Code',
      json({
        inputs: [{ id: 'pin' }],
        servers: {
          rota: {
            command: 'node',
            args: ['${workspaceFolder}${/}r.js'],
            env: { PIN: '${input:pin}', N: 2, GONE: null },
            envFile: '.env',
          },
        },
      }),
      {
        transport: { ...stdio('node', '${workspaceFolder}/r.js'), env: { N: '2' } },
        missing: ['workspaceFolder', 'pin'],
        ignored: ['envFile'],
      },
    ],
    [
      'VS Code settings',
      json({ 'editor.tabSize': 2, mcp: { servers: { rota: { type: 'sse', url } } } }),
      { transport: { type: 'sse', url } },
    ],
    [
      'Windsurf',
      servers({ rota: { serverUrl: url, headers: { 'X-Key': '${file:~/key.txt}' } } }),
      { transport: { type: 'http', url }, missing: ['file:~/key.txt'] },
    ],
    [
      'Cline',
      servers({ rota: { type: 'streamableHttp', url, disabled: true, timeout: 1800, autoApprove: ['wipe'] } }),
      { transport: { type: 'http', url }, enabled: false, callTimeoutSeconds: 1800, ignored: ['autoApprove'] },
    ],
    [
      'Gemini CLI',
      servers({
        rota: { httpUrl: url, headers: { A: 'Bearer $ROTA_KEY', B: 'pa$$WORD$X1' }, trust: true, timeout: 3000 },
      }),
      {
        transport: { type: 'http', url, headers: { B: 'pa$$WORD$X1' } },
        missing: ['ROTA_KEY'],
        ignored: ['trust', 'timeout'],
      },
    ],
    [
      'Zed',
      json({
        context_servers: { rota: { source: 'custom', command: { path: 'rota', args: ['-v'], env: { A: 'b' } } } },
      }),
      { transport: { ...stdio('rota', '-v'), env: { A: 'b' } } },
    ],
    [
      'Codex, a command',
      'model = "x"\n[mcp_servers.rota]\ncommand = "rota"\ncwd = \'C:\\a b\'\nenv_vars = ["PIN"]\nenabled = false\nstartup_timeout_sec = 20',
      { transport: { ...stdio('rota'), cwd: 'C:\\a b' }, missing: ['PIN'], enabled: false, connectTimeoutSeconds: 20 },
    ],
    [
      'Codex, a URL',
      `[mcp_servers.rota]\nurl = "${url}"\nbearer_token_env_var = "KEY"\nhttp_headers = { A = "b" }\nenv_http_headers = { C = "D" }`,
      { transport: { type: 'http', url, headers: { A: 'b' } }, missing: ['D', 'KEY'] },
    ],
    ['a fragment', '"rota": { "command": "rota" },', { transport: stdio('rota') }],
    ['a fragment with its root', '"mcpServers": { "rota": { "command": "rota" } }', { transport: stdio('rota') }],
    ['servers without a root', json({ rota: { url } }), { transport: { type: 'http', url } }],
    [
      'one server without a name',
      '{ "command": "uvx", "args": ["mcp-server-rota"] },',
      { transport: stdio('uvx', 'mcp-server-rota') },
    ],
    ['a Markdown block', `\`\`\`json\n${servers({ rota: { url } })}\n\`\`\``, { transport: { type: 'http', url } }],
  ])('%s', (_, text, expected) => {
    const { template, ...connection } = only(text);
    expect(connection).toEqual({ id: 'rota', label: 'rota', enabled: true, missing: [], ignored: [], ...expected });
    expect(template !== undefined).toBe(connection.missing.length > 0);
  });
});

test('a missing value goes into the template as it is typed', () => {
  const { template } = only(servers({ rota: { url: '${BASE}/mcp', headers: { A: 'Bearer ${env:KEY}' } } }));
  const values = new Map([
    ['BASE', 'https://rota.test'],
    ['KEY', '$& "${BASE}"'],
  ]);
  expect(fillPlaceholders(template, values)).toEqual({ type: 'http', url, headers: { A: 'Bearer $& "${BASE}"' } });
});

test('an integer beyond 2^53 keeps its digits', () => {
  const id = '1234567890123456789';
  const { transport } = only(`{ "command": "rota", "args": [-${id}], "env": { "CHANNEL": ${id} } }`);
  expect(transport).toEqual({ ...stdio('rota', `-${id}`), env: { CHANNEL: id } });
});

test('a client secret that waits for its value is left out', () => {
  const { transport, missing } = only(
    servers({ rota: { url, oauth: { clientId: 'rota', clientSecret: '${SECRET}' } } }),
  );
  expect({ transport, missing }).toEqual({
    transport: { type: 'http', url, oauth: { clientId: 'rota' } },
    missing: ['SECRET'],
  });
});
