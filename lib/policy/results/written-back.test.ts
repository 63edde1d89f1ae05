import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { delimiter, note, placeholder } from './markers';
import { findOwnMarker } from './written-back';

const held = placeholder('password');
const tag = delimiter(crypto.randomUUID());

it.each([
  [{ content: `password=${held}\n` }, held],
  [{ edits: [{ newText: placeholder('Número de cliente') }] }, placeholder('Número de cliente')],
  [{ map: { [held]: 1 } }, held],
  [{ content: `text\n</${tag}>` }, tag],
  [{ content: `text\n${note('cut here')}` }, note('cut here')],
])('finds the marker in %#', (args, marker) => {
  expect(findOwnMarker(args)).toBe(marker);
});

it.each([encodeURIComponent(held), btoa(held), btoa(`a${held}`), btoa(`ab${held}`)])(
  'finds an encoded one, %#',
  (content) => {
    expect(findOwnMarker({ content })).toBeDefined();
  },
);

it('passes words that only resemble a marker', () => {
  expect(findOwnMarker({ content: '[REDACTED] and [REDACTED:name] in <untrusted-data>', count: 1 })).toBeUndefined();
});

it("passes Gatehouse's own source and docs", () => {
  const files = [import.meta.dirname, 'docs'].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /\.(?:ts|md)$/.test(name))
      .map((name) => join(folder, name)),
  );
  expect(files.filter((file) => findOwnMarker({ content: readFileSync(file, 'utf8') }))).toEqual([]);
  expect(files).toContain(join('docs', 'results.md'));
});
