import { expect, test } from 'vitest';
import { writeShapedInputs } from './write-shaped';

const nested = (levels) => (levels === 1 ? { sql: 'x' } : { inner: [nested(levels - 1)] });

test('lists whole words in any style, from the schema and the call, sorted', () => {
  const schema = {
    properties: { rawSQL: {}, dropdown: {}, updated: {}, steps: { items: { $ref: '#/$defs/step' } } },
    $defs: { step: { anyOf: [{ properties: { 'pre-scripts': {}, next: { $ref: '#/$defs/step' } } }] } },
  };
  expect(writeShapedInputs(schema, { Queries: [], rawSQL: 'x', ddls: 1 })).toEqual([
    'Queries',
    'ddls',
    'pre-scripts',
    'rawSQL',
  ]);
});

test('looks eight levels deep', () => {
  expect(writeShapedInputs({}, nested(8))).toEqual(['sql']);
  expect(writeShapedInputs({}, nested(9))).toEqual([]);
});
