// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how a missing value is written
import { expect, test } from 'vitest';
import { readClientConfig } from './read-config';

const read = (server) => readClientConfig(JSON.stringify({ name: 'test.acme/rota', ...server }));
const npm = { registryType: 'npm', identifier: '@acme/rota', version: '1.2.0' };
const environmentVariables = [{ name: 'KEY', isRequired: true }, { name: 'ZONE', default: 'eu' }, { name: 'DEBUG' }];

test.each([
  [{ ...npm, environmentVariables }, 'npx -y @acme/rota@1.2.0', ['KEY']],
  [
    {
      ...npm,
      registryType: 'pypi',
      identifier: 'rota',
      packageArguments: [
        { type: 'positional', valueHint: 'folder', isRequired: true },
        { type: 'named', name: '--port' },
      ],
    },
    'uvx rota@1.2.0 ${folder}',
    ['folder'],
  ],
  [
    {
      ...npm,
      registryType: 'nuget',
      identifier: 'Rota',
      packageArguments: [{ type: 'named', name: '--mode', value: 'mcp' }],
    },
    'dnx --yes Rota@1.2.0 -- --mode mcp',
    [],
  ],
  [
    {
      registryType: 'oci',
      identifier: 'images.test/rota:2',
      version: '2',
      environmentVariables,
      runtimeArguments: [
        { type: 'named', name: '-v', value: '{from}:{to}', variables: { from: {}, to: { default: '/data' } } },
      ],
    },
    'docker run -i --rm -v ${from}:/data -e KEY -e ZONE images.test/rota:2',
    ['from', 'KEY'],
  ],
  [
    {
      registryType: 'oci',
      identifier: 'images.test/rota:2',
      runtimeArguments: [
        { type: 'positional', value: 'run' },
        { type: 'named', name: '-i', isRequired: true },
        { type: 'named', name: '--rm', value: 'true' },
        { type: 'named', name: '--workdir', value: 'run' },
      ],
    },
    'docker run -i --rm --workdir run images.test/rota:2',
    [],
  ],
])('the package %# starts with its launcher', (listed, line, missing) => {
  const [{ id, transport, ...connection }] = read({ packages: [listed] }).connections;
  expect([id, [transport.command, ...transport.args].join(' '), connection.missing]).toEqual(['rota', line, missing]);
  expect(transport.env).toEqual('environmentVariables' in listed ? { ZONE: 'eu' } : undefined);
});

test('further ways to the same server are marked, and one that cannot be used costs no other', () => {
  const headers = [{ name: 'Authorization', value: 'Bearer {key}', variables: { key: { isRequired: true } } }];
  const { connections, problems } = read({
    packages: [{ ...npm, registryType: 'mcpb' }, { ...npm, transport: { type: 'sse' } }, { version: '1' }, npm],
    remotes: [{ type: 'streamable-http', url: 'https://{team}.rota.test/mcp', headers }],
  });
  expect(connections.map(({ id, alternative, missing }) => [id, alternative, missing])).toEqual([
    ['rota', undefined, []],
    ['rota-2', true, ['team', 'key']],
  ]);
  expect(problems.map(({ message }) => message)).toEqual(
    ['container packages only', 'listens on a port', '"registryType" is missing'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
});

test('the registry’s own answer reads like the file inside it', () => {
  const server = { name: 'test.acme/rota', packages: [npm] };
  for (const wrapped of [{ server }, { servers: [{ server }] }]) {
    expect(readClientConfig(JSON.stringify(wrapped))).toEqual(read(server));
  }
});
