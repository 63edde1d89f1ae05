import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson } from '@/lib/policy/admission/canonical-json';
import { schemaChanges } from './schema-changes';

test.each([
  ['keys in another order', { a: 1, b: 2 }, { b: 2, a: 1 }, []],
  [
    'a new input',
    { properties: {} },
    { properties: { to: { type: 'string' } } },
    [{ path: ['properties', 'to'], before: undefined, after: { type: 'string' } }],
  ],
  [
    'a list of plain values, whole',
    { required: ['a'] },
    { required: ['a', 'b'] },
    [{ path: ['required'], before: ['a'], after: ['a', 'b'] }],
  ],
  [
    'inside a list of schemas',
    { anyOf: [{ type: 'string' }] },
    { anyOf: [{ type: 'number' }] },
    [{ path: ['anyOf', '0', 'type'], before: 'string', after: 'number' }],
  ],
  ['a null that was removed', { default: null }, {}, [{ path: ['default'], before: null, after: undefined }]],
  ['an input named like a built-in', {}, { constructor: 1 }, [{ path: ['constructor'], before: undefined, after: 1 }]],
])('%s', (_, before, after, changes) => {
  expect(schemaChanges(before, after)).toEqual(changes);
});

test('shows a change exactly when the schemas differ', async () => {
  const schema = fc.dictionary(fc.constantFrom('a', 'b'), fc.jsonValue({ maxDepth: 2 }));
  await fc.assert(
    fc.property(schema, schema, (before, after) => {
      expect(schemaChanges(before, structuredClone(before))).toEqual([]);
      expect(schemaChanges(before, after).length > 0).toBe(canonicalJson(before) !== canonicalJson(after));
    }),
    { seed: 1 },
  );
});
