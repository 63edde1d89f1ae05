import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createToolSearch } from './tool-search';

const tool = (server, name, description, properties = {}) => ({
  name: `mcp__${server}__${name}`,
  description: `[External tool from the MCP server "${server}"] ${description}`,
  inputSchema: { type: 'object', properties },
});

const tools = [
  tool('disk', 'list_directory', 'Names the entries of a directory.'),
  tool('disk', 'create_directory', 'Makes a directory.'),
  tool('disk', 'deleteFile', 'Unlinks a path.'),
  tool('cloud', 'keyvault', 'Works with stored certificates.'),
  tool('cloud', 'machines', 'Manages machines.', {
    job: { type: 'object', properties: { action: { enum: ['reboot'] } } },
  }),
  tool('chat', 'post-reply', 'Writes under a message.'),
  tool('forum', 'post-reply', 'Writes under a message.'),
  tool('chat', 'pin', 'Fixes a note to the top.'),
  tool('chat', 'unpin', 'Lets a note go.'),
  tool('café', 'résumé', 'Überblick über das Menü.'),
];
const search = createToolSearch(tools);

test.each([
  ['a word for the same thing', 'make a new folder', 'disk__create_directory'],
  ['a question, which wants a read', 'what is in this folder?', 'disk__list_directory'],
  ['a name in camel case', 'remove files', 'disk__deleteFile'],
  ['two words that the name runs together', 'key vault', 'cloud__keyvault'],
  ['a choice of a nested input', 'reboot it', 'cloud__machines'],
  ['the server, between twins', 'replies in the forum', 'forum__post-reply'],
  ['a published name', 'mcp__forum__post-reply', 'forum__post-reply'],
  ['a verb in two parts', 'set up a folder', 'disk__create_directory'],
  ['the undoing of a verb', 'take the pin off', 'chat__unpin'],
  ['letters beyond ASCII', 'MENÜ', 'café__résumé'],
])('finds a tool by %s', (_, request, name) => {
  expect(search(request, 1).map((found) => found.name)).toEqual([`mcp__${name}`]);
});

test.each(['', 'the of and', 'zebra', 'external', '__proto__ constructor'])('finds nothing for %j', (request) => {
  expect(search(request, 5)).toEqual([]);
});

test('any request gets at most the limit, each tool once', async () => {
  const request = fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('directory', 'post', 'machines')));
  await fc.assert(
    fc.property(request, fc.nat(4), (words, limit) => {
      const found = search(words.join(' '), limit);
      expect(found.length).toBeLessThanOrEqual(limit);
      expect(new Set(found).size).toBe(found.length);
    }),
    { seed: 1 },
  );
});
