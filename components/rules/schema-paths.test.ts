import { expect, test } from 'vitest';
import { schemaPaths } from './schema-paths';

test('paths go through objects, lists and references, and end in a schema that holds itself', () => {
  const person = { properties: { email: { type: 'string' }, boss: { $ref: '#/$defs/person' } } };
  const properties = { to: { type: 'array', items: { $ref: '#/$defs/person' } }, body: { type: 'string' } };
  expect(schemaPaths({ properties, $defs: { person } })).toEqual([
    'body',
    'to.email',
    'to.boss.email',
    'to.boss.boss.email',
    'to.boss.boss.boss',
  ]);
});
