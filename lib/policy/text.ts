// Controls other than tab and newline, and all that draws nothing: zero-width, bidirectional, tag and filler characters.
const hidden = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;

/** Drops control and invisible characters and lone surrogates. Newline and tab stay. */
export const cleanText = (text: string): string => text.replace(hidden, '');

/** Spells out, as in `‹U+200B›`, each character that `cleanText` would drop. */
export const showHidden = (text: string): string =>
  text.replace(hidden, (character) => `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`);

const encoder = new TextEncoder();

/** The longest start of `text` that fits in `maxBytes` of UTF-8 without splitting a character. */
export function cutUtf8(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes) return text;
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(maxBytes)).read);
}
