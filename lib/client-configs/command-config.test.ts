// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how a shell names a variable
import { expect, test } from 'vitest';
import { readClientConfig } from './read-config';

const stdio = (command, ...args) => ({ type: 'stdio', command, args });
const url = 'https://mcp.rota.test/mcp';

test.each([
  [`${url}?a=1&b=2`, 'rota', { type: 'http', url: `${url}?a=1&b=2` }],
  [
    '$ npx -y @acme/server-rota@1.2 "/srv/My Files" a\\ b',
    'rota',
    stdio('npx', '-y', '@acme/server-rota@1.2', '/srv/My Files', 'a b'),
  ],
  ['npx @rota/mcp@latest ~/notes', 'rota', stdio('npx', '@rota/mcp@latest', '${HOME}/notes')],
  ['A="b c" node /opt/rota/dist/index.js', 'rota', { ...stdio('node', '/opt/rota/dist/index.js'), env: { A: 'b c' } }],
  ['docker run -i \\\n  -e A=b acme/rota-mcp:2', 'rota', stdio('docker', 'run', '-i', '-e', 'A=b', 'acme/rota-mcp:2')],
  [
    'C:\\Program Files\\Rota\\rota.exe ^\r\n "D:\\My Files\\" E:\\x',
    'rota',
    stdio('C:\\Program Files\\Rota\\rota.exe', 'D:\\My Files\\', 'E:\\x'),
  ],
  ['node rota\\dist\\index.js a\\ b', 'rota', stdio('node', 'rota\\dist\\index.js', 'a b')],
  [`claude mcp add-json rota '{"command": "npx", "args":\n  ["-y", "rota"]\n}'`, 'rota', stdio('npx', '-y', 'rota')],
  [`npx -y mcp-remote ${url}`, 'rota', { type: 'http', url }],
  [
    'claude mcp add -s user shifts -e A=1 B=2 -- npx -y rota --env x',
    'shifts',
    { ...stdio('npx', '-y', 'rota', '--env', 'x'), env: { A: '1', B: '2' } },
  ],
  [
    `claude mcp add --transport=sse shifts ${url} -H "X-Team: a: b"`,
    'shifts',
    { type: 'sse', url, headers: { 'X-Team': 'a: b' } },
  ],
  [`claude mcp add-json shifts '{"type":"http","url":"${url}"}'`, 'shifts', { type: 'http', url }],
  [`codex mcp add shifts --url ${url}`, 'shifts', { type: 'http', url }],
  ['gemini mcp add --trust shifts python rota.py --port 1', 'shifts', stdio('python', 'rota.py', '--port', '1')],
  [`code --add-mcp '{"name":"shifts","command":"rota"}'`, 'shifts', stdio('rota')],
])('%s', (text, id, transport) => {
  const { connections, problems } = readClientConfig(text);
  expect(problems).toEqual([]);
  expect(connections.map((connection) => [connection.id, connection.transport])).toEqual([[id, transport]]);
});

test('a variable is asked for, never read', () => {
  const [connection] = readClientConfig('claude mcp add rota -e "KEY=$PATH" -- rota').connections;
  expect(connection).toMatchObject({ missing: ['PATH'], template: { env: { KEY: '${PATH}' } } });
  expect(connection.transport).toEqual(stdio('rota'));
});

test.each([
  ['npx rota | tee log', 'without a shell'],
  ['npx rota > log', 'without a shell'],
  ['npx rota --key "$(cat key)"', 'without a shell'],
  ['cd rota && npx rota', 'without a shell'],
  ['claude mcp add --odd rota -- npx rota', 'option that Gatehouse does not know'],
  ['claude mcp add rota', 'neither a command nor a URL'],
  [`claude mcp add rota ${url} -H nonsense`, 'must read "Name: value"'],
  ['ws://rota.test', 'not a config file'],
])('%s is refused, and the line before it is kept', (line, cause) => {
  const { connections, problems } = readClientConfig(`uvx other\n${line}`);
  expect(connections.map(({ id }) => id)).toEqual(['other']);
  expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining(cause) }]);
});

test('a problem keeps its place after URLs and Windows programs', () => {
  const text = 'https://a.test\nhttps://b.test\nC:\\My Tools (x86)\\c.exe\nnope\nuvx d';
  const { connections, problems } = readClientConfig(text);
  expect(connections[2].transport).toEqual(stdio('C:\\My Tools (x86)\\c.exe'));
  expect(problems).toMatchObject([{ line: 4, column: 1 }]);
});
