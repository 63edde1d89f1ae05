import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { flattenResult } from '@/lib/policy/results/flatten-result';
import { parseJson } from './wire';

const shown = (answer) => flattenResult(parseJson(`{"jsonrpc":"2.0","id":1,${answer}}`), 0).text;
const result = (text, data) =>
  `"result":{"content":[{"type":"text","text":${JSON.stringify(text)}}],"structuredContent":${data}}`;
const exact = '{"id":9007199254740993}';
const rounded = '{"id":9007199254740992}';

test.each([
  ['beside other text', result('Found.', exact), `Found.\n${exact}`],
  ['alone', `"result":{"structuredContent":${exact}}`, exact],
  ['once, when the text repeats it', result('{"id": 9007199254740993}', exact), '{"id": 9007199254740993}'],
  ['when the text has it rounded', result(rounded, exact), `${rounded}\n${exact}`],
  ['past the range of a double', result('Found.', '[1e400, -1.5]'), 'Found.\n[1e400,-1.5]'],
  ['as a long decimal', result('Found.', '[12345678901234.567891]'), 'Found.\n[12345678901234.567891]'],
  [
    'where it would become 1 or 0',
    result('Found.', '[1.00000000000000000001,1e-400]'),
    'Found.\n[1.00000000000000000001,1e-400]',
  ],
  [
    'once, when a double is only spelled otherwise',
    result('[0.000012345678901234568]', '[1.2345678901234568e-05]'),
    '[0.000012345678901234568]',
  ],
  ["in an error's data", `"error":{"code":7,"message":"Gone","data":${exact}}`, `Error 7: Gone\n${exact}`],
])('a long number reaches the agent with its digits %s', (_, answer, text) => {
  expect(shown(answer)).toBe(text);
});

test('any integer or decimal keeps its digits beside any text, also in a batch', async () => {
  await fc.assert(
    fc.property(
      fc.stringMatching(/^-?[1-9]\d{0,25}(\.\d{0,25}[1-9])?$/, { size: 'max' }),
      fc.string({ unit: 'grapheme' }),
      (number, text) => {
        const data = `{"a":[${JSON.stringify(`${text} ${number}`)},${number}]}`;
        const [, answer] = parseJson(`[null,{"result":{"structuredContent":${data}}}]`);
        expect(flattenResult(answer, 0).text).toBe(data);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test('data too deep to write costs only itself', () => {
  const deep = `${'['.repeat(50_000)}${exact}${']'.repeat(50_000)}`;
  expect(shown(result('Found.', deep))).toMatch(/^Found\.\n.*nested too deeply/);
});
