import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanText, cutUtf8, escapeControls, showHidden } from './text';

it.each([
  ['NUL', '\0', '0000'],
  ['escape', '\u001b', '001B'],
  ['a C1 control', '\u0085', '0085'],
  ['a zero-width space', '\u200b', '200B'],
  ['a direction override', '\u202e', '202E'],
  ['a tag', '\u{e0041}', 'E0041'],
  ['a filler', '\u3164', '3164'],
  ['a lone surrogate', '\ud800', 'D800'],
])('drops and shows %s', (_name, character, code) => {
  expect(cleanText(`a${character}b`)).toBe('ab');
  expect(showHidden(`a${character}b`)).toBe(`a‹U+${code}›b`);
});

it('keeps newlines, tabs and visible text', () => {
  expect(cleanText('é\t漢\n🙂')).toBe('é\t漢\n🙂');
});

it('cuts to the longest whole start that fits', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.nat(40), (text, maxBytes) => {
      const cut = cutUtf8(text, maxBytes);
      const [next] = text.slice(cut.length);
      expect(text.startsWith(cut) && cut.isWellFormed()).toBe(true);
      expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(maxBytes);
      if (next) expect(Buffer.byteLength(cut + next)).toBeGreaterThan(maxBytes);
    }),
    { seed: 1 },
  );
});

it('escaped JSON holds no control, and reads back the same', async () => {
  const controls = fc.string({ unit: fc.constantFrom(...'\\"u\x1b\x7f\x9b\u061c\u202e\u2067é😀') });
  await fc.assert(
    fc.property(controls, (text) => {
      const json = escapeControls(JSON.stringify(text));
      expect([JSON.parse(json), /[\p{Cc}\p{Bidi_Control}]/u.test(json)]).toEqual([text, false]);
    }),
    { seed: 1 },
  );
});
