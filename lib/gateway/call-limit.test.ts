import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createCallLimit } from './call-limit';

it('counts each agent apart, and says when to retry', () => {
  let now = 0;
  const count = createCallLimit(() => now);
  expect([count('a', 1), count('b', 1)]).toEqual([0, 0]);
  now = 20_000;
  expect(count('a', 1)).toBe(40);
  now = 60_000;
  expect(count('a', 1)).toBe(0);
});

it('lets a call through exactly when fewer than the limit ran in the last minute', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), fc.array(fc.nat(40_000), { maxLength: 60 }), (limit, gaps) => {
      let now = 0;
      const count = createCallLimit(() => now);
      const ran = [];
      for (const gap of gaps) {
        now += gap;
        const fits = ran.filter((at) => at > now - 60_000).length < limit;
        expect(count('a', limit) === 0).toBe(fits);
        if (fits) ran.push(now);
      }
    }),
    { seed: 3 },
  );
});
