import { expect, it } from 'vitest';
import { segmentsOf } from './segments';

it('covers the text once, whatever the order and overlap of the findings', () => {
  expect(segmentsOf(10, [{ start: 4, end: 8 }, {}, { start: 2, end: 6 }, { start: 3, end: 4 }])).toEqual([
    { start: 0, end: 2, marked: false },
    { start: 2, end: 6, marked: true },
    { start: 6, end: 8, marked: true },
    { start: 8, end: 10, marked: false },
  ]);
});
