import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createKeywordFinder } from './keyword-finder';

const folding = new Uint8Array(0x10000).map((_, code) => (code === 32 ? 0 : Math.min(code, 127)));
const textOf = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: 'max' });

it('reports what a plain search finds, overlaps included, across characters that are passed over', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(textOf('abc', 1, 4), { minLength: 1 }), textOf('abcd ', 0, 60), (keywords, text) => {
      const found = [];
      const find = createKeywordFinder(
        keywords.map((keyword) => [keyword, keyword]),
        folding,
      );
      find(text, (keyword, end) => found.push(`${keyword}@${end}`) < 0);
      const expected = [...text].flatMap((letter, index) => {
        const read = text.slice(0, index + 1).replaceAll(' ', '');
        return keywords.filter((keyword) => letter !== ' ' && read.endsWith(keyword)).map((k) => `${k}@${index + 1}`);
      });
      expect(found.sort()).toEqual(expected.sort());
    }),
    { seed: 1 },
  );
});

it('finds a keyword at every position of a long text, also beside half a surrogate pair', () => {
  const find = createKeywordFinder([['abc', 'abc']], folding);
  for (let before = 0; before < 9000; before++) {
    const ends = [];
    find(`${'\ud83d'.repeat(before)}a bc d`, (_, end) => ends.push(end) < 0);
    if (ends.join() !== String(before + 4)) expect.fail(`after ${before} units it found [${ends}]`);
  }
});
