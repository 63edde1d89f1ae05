import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillFields, readFields, readRaw } from './read-arguments';
import { schemaFields } from './schema-fields';

const fields = schemaFields({
  required: ['name'],
  properties: {
    name: { type: 'string' },
    id: { anyOf: [{ type: 'integer' }, { type: 'null' }] },
    force: { type: ['boolean', 'null'] },
    level: { $ref: '#/$defs/level' },
    tags: { type: 'array', items: { type: 'string' } },
    loop: { $ref: '#/properties/loop' },
  },
  $defs: { level: { enum: ['low', 2] } },
});
const read = (texts) => readFields(fields, new Map(Object.entries(texts)));

test('each input gets the field for its type', () => {
  expect(fields.map(({ kind }) => kind)).toEqual(['text', 'number', 'choice', 'choice', 'lines', 'json']);
  expect(fields.filter(({ required }) => required)).toMatchObject([{ name: 'name' }]);
});

test('fields become typed arguments, and empty ones are left out', () => {
  expect(read({ name: '007', id: '9007199254740991', force: 'false', level: '2', tags: 'a\nb\n', loop: '' })).toEqual({
    args: { name: '007', id: 9007199254740991, force: false, level: 2, tags: ['a', 'b'] },
  });
});

test.each([
  [{ id: '9007199254740993' }, 'id', 'beyond 2^53'],
  [{ id: '0.12345678901234567891' }, 'id', 'all its digits'],
  [{ id: '1e999' }, 'id', 'all its digits'],
  [{ id: '12 apples' }, 'id', 'Enter a number'],
  [{ loop: '{"deep":[-9007199254740993]}' }, 'loop', 'beyond 2^53'],
  [{ loop: '{a}' }, 'loop', 'not valid JSON'],
])('%j is refused', (texts, field, words) => {
  expect(read(texts)).toEqual({ field, problem: expect.stringContaining(words) });
});

test.each([
  ['{"id": 9007199254740993}', 'beyond 2^53'],
  ['[1]', 'one JSON object'],
  ['{"a": 1,}', 'not valid JSON'],
])('the JSON %s is refused', (text, words) => {
  expect(readRaw(text)).toEqual({ problem: expect.stringContaining(words) });
});

test.each([{ undeclared: 1 }, { name: 5 }, { name: '' }, { tags: ['a\nb'] }, { level: 'high' }])(
  'the form declines %j',
  (args) => {
    expect(fillFields(fields, args)).toBeUndefined();
  },
);

test('arguments that fit the schema survive the form', async () => {
  const text = fc.string({ minLength: 1 });
  const model = { name: text, id: fc.maxSafeInteger(), force: fc.boolean(), tags: fc.array(text, { minLength: 1 }) };
  const property = fc.property(fc.record(model, { requiredKeys: [] }), (args) => {
    expect(readFields(fields, fillFields(fields, args))).toEqual({ args });
  });
  await fc.assert(property, { seed: 1 });
});
