import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { localPath } from './local-path';

test.each([
  ['/approvals/1?tab=raw', '/approvals/1?tab=raw'],
  ['https://example.test/', '/'],
  ['//example.test', '/'],
  ['/\\example.test', '/'],
  ['/\t/example.test', '/'],
  ['/.//example.test', '/'],
  ['javascript:alert(1)', '/'],
  ['blob:http://gatehouse.invalid/x', '/'],
  [undefined, '/'],
  [['/a', '/b'], '/'],
])('%j leads to %s', (next, path) => {
  expect(localPath(next)).toBe(path);
});

test('no text leads to another site', async () => {
  const text = fc.string({ unit: fc.constantFrom('/', '\\', '.', '\t', ':', '@', '%2e', 'http', 'a.test', '?') });
  await fc.assert(
    fc.property(text, (next) => new URL(localPath(next), 'https://own.test').origin === 'https://own.test'),
    { seed: 1, numRuns: 2000 },
  );
});
