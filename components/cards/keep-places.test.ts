import { expect, test } from 'vitest';
import { keepPlaces } from './keep-places';

test('a card keeps its place when others come and go', () => {
  const seen = [{ id: 'a' }, { id: 'b' }];
  expect(keepPlaces(seen, [{ id: 'c' }, { id: 'b', changed: true }])).toEqual([
    { id: 'a' },
    { id: 'b', changed: true },
    { id: 'c' },
  ]);
});
