import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BlockFilter } from './block-filter';

function bits(fill) {
  const filter = new BlockFilter();
  fill(filter);
  return filter.positions();
}

test('no part of an added text is ruled out, in either case', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'abcXYZ019 "éÉσΣ語'), maxLength: 60 });
  await fc.assert(
    fc.property(text, text, text, (before, part, after) => {
      const held = bits((filter) => filter.addText(before + part + after));
      expect(held).toEqual(expect.arrayContaining(bits((filter) => filter.addText(part.toUpperCase()))));
    }),
    { seed: 1 },
  );
});

test('facets that never occur together are ruled out', () => {
  const held = bits((filter) => {
    filter.addFacets({ agentId: 'a', connectionId: 'shop', status: 'ran' });
    filter.addFacets({ agentId: 'b', connectionId: 'shop', status: 'refused' });
  });
  const mayHold = (facets) => bits((filter) => filter.addFacets(facets)).every((bit) => held.includes(bit));
  expect(mayHold({ agentId: 'a', status: 'ran' })).toBe(true);
  expect(mayHold({ agentId: 'a', status: 'refused' })).toBe(false);
});

test('the bits stay where stored blocks have them', () => {
  expect(bits((filter) => filter.addText('orders')).join(' ')).toMatchInlineSnapshot(
    `"1927 4513 4679 6833 11450 12061 14693 15874 16539 24763 27258 28032 28640 30457 30881 31045"`,
  );
  expect(bits((filter) => filter.addFacets({ status: 'ran' })).join(' ')).toMatchInlineSnapshot(
    `"2030 15360 18609 23201"`,
  );
});
