import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { conditionSchema, describeConditions, matchesConditions, operatorWords, triggersConditions } from './rules';

test.each([
  ['a', 'equals', 'main', { a: 'main' }, true, 'yes'],
  ['a', 'equals', 'main', { a: 'dev' }, false, 'no'],
  ['a', 'equals', 'main', { a: ' MA\u200bIN' }, false, 'yes'],
  ['a', 'equals', 'main', { a: ['main', 'dev'] }, false, 'yes'],
  ['a', 'equals', 'main', { a: 'dev', A: 'main' }, false, 'yes'],
  ['a', 'equals', 'main', { a: { name: 'main' } }, false, 'yes'],
  ['a', 'equals', 'main', { A: 'main' }, false, 'yes'],
  ['a', 'equals', 'main', {}, false, 'missing'],
  ['a', 'equals', 'main', { a: [] }, false, 'missing'],
  ['a', 'equals', ['x', 'y'], { a: ['y', 'x'] }, true, 'yes'],
  ['a', 'equals', true, {}, false, 'no'],
  ['a', 'equals', true, { a: 1 }, false, 'yes'],
  ['a', 'equals', 7, { a: '7' }, true, 'yes'],
  ['a', 'equals', 7, { a: '07.0' }, false, 'yes'],
  ['a', 'not-equals', 'main', { a: 'Main' }, false, 'yes'],
  ['a', 'not-equals', 'main', { a: 'main' }, false, 'no'],
  ['a.b', 'equals', 'x', { a: [{ b: 'x' }, {}] }, false, 'yes'],
  ['a.b', 'equals', 'x', { 'a.b': 'x' }, true, 'yes'],
  ['to', 'ends-with', '@acme.test', { to: 'Sam <sam@acme.test>' }, true, 'yes'],
  ['to', 'ends-with', '@acme.test', { to: 'x@other.test, sam@acme.test' }, false, 'yes'],
  ['to', 'ends-with', '@acme.test', { to: 'x@other.test sam@acme.test' }, false, 'yes'],
  ['to', 'not-ends-with', '@acme.test', { to: ['sam@acme.test', 'x@other.test'] }, false, 'yes'],
  ['path', 'starts-with', '/srv/', { path: '/srv/../etc/a' }, false, 'yes'],
  ['path', 'starts-with', '/etc/', { path: '/srv/..//etc/a' }, false, 'yes'],
  ['n', 'greater-than', 100, { n: '250' }, true, 'yes'],
  ['n', 'greater-than', 100, { n: 100 }, false, 'no'],
  ['n', 'less-than', 100, { n: 'many' }, false, 'yes'],
  ['constructor', 'present', undefined, {}, false, 'no'],
])('%s %s %j on %j', (path, operator, value, args, covers, triggers) => {
  const conditions = [conditionSchema.parse({ path, operator, value })];
  expect([matchesConditions(conditions, args), triggersConditions(conditions, args)]).toEqual([covers, triggers]);
});

test('a call that surely matches also possibly matches', async () => {
  const value = fc.constantFrom('a', 'A', 'a,b', 'b', ',', 'x@a', '../a', 'a/', 1, 2, true);
  const condition = fc.record({
    path: fc.constant('k'),
    operator: fc.constantFrom(...Object.keys(operatorWords)),
    value,
  });
  const agrees = (each, k) => !matchesConditions([each], { k }) || triggersConditions([each], { k }) === 'yes';
  await fc.assert(fc.property(condition, fc.oneof(value, fc.array(value)), agrees), { seed: 1, numRuns: 2000 });
});

test.each([
  [{ path: 'a', operator: 'equals' }, 'needs a value to compare with'],
  [{ path: 'a', operator: 'less-than', value: 'few' }, 'must be a number'],
])('refuses %j', (condition, message) => {
  expect(conditionSchema.safeParse(condition).error?.issues[0].message).toBe(message);
});

test('describes conditions', () => {
  const conditions = [
    { path: 'channel', operator: 'equals', value: ['a', 'b'] },
    { path: 'cc', operator: 'present' },
  ];
  expect(describeConditions(conditions)).toBe('channel is "a" or "b" and cc is given');
});
