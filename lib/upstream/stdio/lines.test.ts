import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLines } from './lines';

test('however the bytes are cut, each line arrives whole or is reported as oversized', async () => {
  const line = fc.string({ unit: 'grapheme', maxLength: 120, size: 'max' }).map((text) => text.replaceAll('\n', ''));
  const sizes = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1 });
  await fc.assert(
    fc.property(fc.array(line), sizes, (lines, cuts) => {
      const seen = [];
      const feed = splitLines(200, {
        line: (text) => seen.push(text),
        oversized: (head, tail) => seen.push([head[0], tail.at(-1)]),
      });
      const framed = lines.map((text) => `<${text}>`);
      let rest = Buffer.from(framed.map((text) => `${text}\n`).join(''));
      for (let turn = 0; rest.length > 0; turn++) {
        feed(rest.subarray(0, cuts[turn % cuts.length]));
        rest = rest.subarray(cuts[turn % cuts.length]);
      }
      expect(seen).toEqual(framed.map((text) => (Buffer.byteLength(text) > 200 ? ['<', '>'] : text)));
    }),
    { seed: 1 },
  );
});
