import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mirroredHeaders, mirroredInputs } from './mirrored-inputs';

const marked = (header, type = 'string') => ({ type, 'x-mcp-header': header });

test.each([
  ['on the root', marked('A')],
  ['in an array', { properties: { a: { items: marked('A') } } }],
  ['in a branch', { anyOf: [{ properties: { a: marked('A') } }] }],
  ['on an object', { properties: { a: marked('A', 'object') } }],
  ['with a line break', { properties: { a: marked('A\n') } }],
  ['twice', { properties: { a: marked('Same'), b: marked('same') } }],
])('a mark %s is invalid', (_where, schema) => {
  expect(mirroredInputs(schema)).toBeUndefined();
});

test('a property or a default value with the name of the mark is none', () => {
  expect(mirroredInputs({ properties: { 'x-mcp-header': { default: marked('A') } } })).toEqual([]);
});

test('any argument makes a header of plain ASCII that reads back the same', async () => {
  const definition = { name: 'a', inputSchema: { properties: { place: { properties: { city: marked('City') } } } } };
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.constant('=?base64?eA==?=')), (city) => {
      const [, , name, value] = mirroredHeaders({ remoteName: 'a', arguments: { place: { city } }, definition });
      const encoded = /^=\?base64\?(.*)\?=$/.exec(value)?.[1];
      expect(name).toBe('Mcp-Param-City');
      expect(value).toMatch(/^[!-~]([ -~]*[!-~])?$/);
      expect(encoded === undefined ? value : Buffer.from(encoded, 'base64').toString()).toBe(city);
    }),
    { seed: 1 },
  );
});
