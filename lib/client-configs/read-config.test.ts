import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { connectionIdSchema } from '@/lib/policy/admission/tool-id';
import { limits } from '@/lib/policy/limits';
import { readClientConfig } from './read-config';

const json = (value) => JSON.stringify(value, null, 2);
const servers = (mcpServers) => json({ mcpServers });
const url = 'https://rota.test/mcp';

test.each([
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['old Mac line ends, with a comment', (text) => `// mine\n${text}`.replaceAll('\n', '\r')],
  ['comments', (text) => `/* mine */ ${text.replaceAll('{\n', '{ // note\n')}`],
  ['trailing commas', (text) => text.replace(/(["\]}])\n/g, '$1,\n')],
  ['the hard spaces of a web page', (text) => text.replace(/ (?=[ "{[])/g, '\u00A0')],
])('a file with %s reads as the clean one', (_, save) => {
  const clean = servers({ Übersicht: { command: 'npx', args: ['a//b', '/* c\u00A0d */'] }, rota: { url } });
  expect(readClientConfig(clean).connections[0].transport.args[1]).toBe('/* c\u00A0d */');
  expect(readClientConfig(save(clean))).toEqual(readClientConfig(clean));
  expect(readClientConfig(clean).connections.map(({ id }) => id)).toEqual(['ubersicht', 'rota']);
});

test.each([
  ['{\n  "mcpServers": {\n    "a": {}\n    "b": {}\n  }\n}', 4, 5, 'A comma is missing'],
  ['\uFEFF{\r\n "a": "C:\\My"\r\n}', 2, 7, 'write each backslash twice'],
  ['{ “mcpServers”: {} }', 1, 3, 'straight double quotes'],
  ['{ "mcpServers": {', 1, 18, 'A closing } is missing'],
  ['"a": { "command" "x" }', 1, 18, 'A colon is missing'],
  ['{ "mcpServers": "none" }', 1, 17, 'must be an object'],
  ['[mcp_servers.a]\ncommand = hunter2', 2, 11, 'not valid TOML'],
  ['npx "hunter2', 1, 5, 'nor a command line'],
  ['please add my servers', 1, 1, 'not a config file'],
])('%j is broken at line %i, column %i', (text, line, column, cause) => {
  const { connections, problems } = readClientConfig(text);
  expect(connections).toEqual([]);
  expect(problems).toEqual([{ line, column, message: expect.stringContaining(cause) }]);
  expect(problems[0].message).not.toContain('hunter2');
});

test.each(
  [
    ['', 'No servers found'],
    [`[{}${',1'.repeat(5000)}]`, 'More than 5000 entries'],
    ['{ "theme": "dark" }', 'No servers found'],
    ['{\0"\0', 'not UTF-8'],
    ['{"a":'.repeat(100_000), 'nested too deeply'],
    ['é'.repeat(limits.importBytes / 2 + 1), '10 MiB at most'],
  ].map(([text, cause]) => ({ text, cause })),
)('a text that gives nothing says why: $cause', ({ text, cause }) => {
  expect(readClientConfig(text)).toEqual({ connections: [], problems: [{ message: expect.stringContaining(cause) }] });
});

test.each([
  [7, 'must be an object'],
  [{ args: ['x'] }, 'neither a command nor a URL'],
  [{ command: 'x', args: '-y x' }, '"args" must be a list'],
  [{ command: 'x', env: { A: {} } }, '"env" must be names'],
  [{ command: 'x', disabled: 'yes' }, '"disabled" must be true or false'],
  [{ type: 'ws', url }, 'not one that Gatehouse speaks'],
  [{ url: 'file:///notes' }, 'must be an http:// or https:// address'],
  [{ source: 'extension', settings: {} }, 'An editor extension starts it'],
])('the entry %j costs no other', (bad, cause) => {
  const { connections, problems } = readClientConfig(servers({ bad, good: { url } }));
  expect(connections.map(({ id }) => id)).toEqual(['good']);
  expect(problems).toEqual([{ entry: 'bad', line: 3, column: 5, message: expect.stringContaining(cause) }]);
});

test('names that collide or are taken are shown, and an exact repeat is dropped', () => {
  const text = '"a b": {"command": "1"}, "a_b": {"command": "2"}, "a b": {"command": "3"}, "a b": {"command": "1"}';
  const { connections, problems } = readClientConfig(text, new Set(['a-b']));
  expect(connections.map(({ id, taken, transport }) => [id, taken, transport.command])).toEqual([
    ['a-b', true, '1'],
    ['a-b-2', undefined, '2'],
    ['a-b-3', undefined, '3'],
  ]);
  expect(problems.map(({ message }) => /is taken|this one gets/.exec(message)?.[0])).toEqual([
    'is taken',
    'this one gets',
    'this one gets',
  ]);
});

test('any names give valid, distinct ids, and lose no server', async () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', 'a', 'a-2', 'A', 'x'.repeat(50), '日本'),
  );
  await fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), (names) => {
      const members = names.map((each, at) => `${json(each)}: { "command": "run${at}" }`);
      const { connections } = readClientConfig(`{ "mcpServers": { ${members} } }`);
      expect(new Set(connections.map(({ id }) => connectionIdSchema.parse(id))).size).toBe(names.length);
    }),
    { seed: 1 },
  );
});

test('any text gives connections or problems, and never throws', async () => {
  const piece = fc.constantFrom(
    '{',
    '}',
    '[',
    ']',
    '"mcpServers":',
    '"command":',
    '"packages":',
    '"url":',
    ',',
    '\n',
    '"',
    '$(',
    'npx ',
    'claude mcp add ',
    '[mcp_servers.a]',
    ' = ',
    '-e ',
  );
  const entry = fc.dictionary(
    fc.constantFrom('command', 'args', 'url', 'env', 'oauth', 'timeout', 'transport', 'remotes'),
    fc.jsonValue(),
  );
  const text = fc.oneof(
    fc.array(fc.oneof(piece, fc.string())).map((pieces) => pieces.join('')),
    entry.map(json),
  );
  await fc.assert(
    fc.property(text, (pasted) => {
      const { connections, problems } = readClientConfig(pasted);
      expect(connections.length + problems.length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
