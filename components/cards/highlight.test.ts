import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { highlight } from './highlight';

describe('highlight', () => {
  test('marks keywords and strings', () => {
    const marked = highlight("truncate t; SELECT 'drop'", 'sql').filter(({ role }) => role !== 'plain');
    expect(marked.map(({ text, role }) => `${text} ${role}`)).toEqual([
      'truncate keyword',
      'SELECT keyword',
      "'drop' string",
    ]);
  });

  test.each(['sql', 'shell', 'graphql', 'json', 'code', 'answer'])(
    'never drops text or splits a character of %s',
    async (grammar) => {
      const unit = fc.constantFrom(...'a1 \t\r\n\'"`\\#$;|<>{}/*-.\u200b😀', '--', '/*', '*/', '"""', 'drop');
      const property = fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
        const texts = highlight(text, grammar).map((run) => run.text);
        expect(texts.join('')).toBe(text);
        expect(texts.filter((each) => !each.isWellFormed())).toEqual([]);
      });
      await fc.assert(property, { seed: 1, numRuns: 500 });
    },
  );
});
