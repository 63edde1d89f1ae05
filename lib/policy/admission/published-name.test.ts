import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldedPrefix, foldName, publishedNames } from './published-name';
import { parseToolId, toolId } from './tool-id';

const nameOf = (connectionId, name, published = new Map()) => publishedNames(connectionId, [name], published).get(name);

test.each([
  ['mcp__srv__read', { connectionId: 'srv', remoteName: 'read' }],
  ['mcp__a--b__c__d', { connectionId: 'a--b', remoteName: 'c__d' }],
  ['mcp__srv___read', undefined],
  ['mcp__Srv__read', undefined],
  ['mcp__-a__read', undefined],
  [`mcp__${'a'.repeat(41)}__read`, undefined],
  ['mcp__srv__', undefined],
  ['gatehouse_status', undefined],
])('%s is parsed as %j', (id, parts) => expect(parseToolId(id)).toEqual(parts));

test.each([
  ['srv', 'read-file', /^mcp__srv__read-file$/],
  ['srv', 'a'.repeat(36), /^mcp__srv__a{36}$/],
  ['srv', 'a'.repeat(37), /^mcp__srv__a{27}_[\da-f]{8}$/],
  ['srv', 'files.read', /^mcp__srv__files_read_[\da-f]{8}$/],
  ['s'.repeat(40), 'list_open_pull_requests', /^mcp__s{10}__list_open_pull_reque_[\da-f]{8}$/],
  ['srv', 'files.', /^mcp__srv__files_[\da-f]{8}$/],
  ['srv', 'gatehouse_status', /^mcp__srv__gatehouse_status$/],
])('%s with %s', (connectionId, name, published) => expect(nameOf(connectionId, name)).toMatch(published));

test('names that differ only in "-" and "_" both get a hash, unless one was published first', () => {
  expect([...publishedNames('srv', ['a-b', 'a_b'], new Map()).values()]).toEqual([
    expect.stringMatching(/^mcp__srv__a-b_[\da-f]{8}$/),
    expect.stringMatching(/^mcp__srv__a_b_[\da-f]{8}$/),
  ]);
  const earlier = new Map([['mcp__srv__a-b', 'mcp__srv__a-b']]);
  expect(publishedNames('srv', ['a_b', 'a-b'], earlier).get('a-b')).toBe('mcp__srv__a-b');
  expect(nameOf('srv', 'a_b', earlier)).not.toBe('mcp__srv__a_b');
});

test("a later tool cannot take an earlier one's short name", () => {
  const short = nameOf('srv', 'a.b');
  expect(nameOf('srv', parseToolId(short).remoteName, new Map([['mcp__srv__a.b', short]]))).not.toBe(short);
});

test('over any history, names are valid, distinct and stay with their tools', async () => {
  const connectionId = fc.constantFrom('a', 'a-', 'a--b', 'a'.repeat(39), 'a'.repeat(40));
  const name = fc
    .string({ unit: fc.constantFrom('b', '__', '-', '_', '.', 'b'.repeat(20)), maxLength: 4 })
    .map((rest) => `b${rest}`);
  const lists = fc.array(fc.tuple(connectionId, fc.array(name)));
  await fc.assert(
    fc.property(lists, (history) => {
      const published = new Map();
      for (const [id, names] of history) {
        const near = new Map([...published].filter(([, given]) => foldName(given).startsWith(foldedPrefix(id))));
        for (const [remoteName, given] of publishedNames(id, names, near)) {
          expect(given).toMatch(/^mcp__[\w-]{1,41}$/);
          expect(published.get(toolId(id, remoteName)) ?? given).toBe(given);
          published.set(toolId(id, remoteName), given);
        }
      }
      expect(new Set([...published.values()].map(foldName)).size).toBe(published.size);
    }),
    { seed: 2, numRuns: 300 },
  );
});
