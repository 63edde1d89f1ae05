import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { findArgumentProblem } from './check-arguments';

const problemOf = (source) => findArgumentProblem(JSON.parse(source), source);
const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;

it.each([
  ['{"id":9007199254740991}', undefined],
  ['{"id":-9007199254740991}', undefined],
  ['{"id":9007199254740993}', 'inexact-number'],
  ['{"ids":[1,[-9007199254740993]]}', 'inexact-number'],
  ['{"id":"9007199254740993123456","n":1}', undefined],
  ['{"n":1e999}', 'inexact-number'],
  ['{"n":1e-999}', 'inexact-number'],
  ['{"n":0.30000000000000004}', undefined],
  ['{"n":0.10000000000000001}', undefined],
  ['{"n":0.000000000000000000000001}', undefined],
  ['{"n":1.500000000000000000000000}', undefined],
  ['{"n":1.000000000000000000001}', 'inexact-number'],
  [nested(64), undefined],
  [nested(65), 'arguments-too-deep'],
  [`{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'arguments-too-deep'],
])('case %#', (source, problem) => {
  expect(problemOf(source)).toBe(problem);
});

it('lets through every double of safe size, as JavaScript writes it', async () => {
  const safe = fc.double({ noNaN: true, min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER });
  await fc.assert(
    fc.property(safe, fc.string(), (n, text) => problemOf(JSON.stringify({ n, text })) === undefined),
    { seed: 1, numRuns: 2000 },
  );
});

it('lets an integer through only with its digits', async () => {
  await fc.assert(
    fc.property(fc.bigInt(-(2n ** 56n), 2n ** 56n), (n) => {
      const source = `{"n":${n}}`;
      return problemOf(source) === 'inexact-number' || JSON.stringify(JSON.parse(source)) === source;
    }),
    { seed: 2, numRuns: 2000 },
  );
});
