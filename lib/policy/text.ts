// Controls other than tab and newline, and all that draws nothing: zero-width, bidirectional, tag and filler characters.
const hidden = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;

/** Drops control and invisible characters and lone surrogates. Newline and tab stay. */
export const cleanText = (text: string): string => text.replace(hidden, '');

/** Spells out, as in `‹U+200B›`, each character that `cleanText` would drop. */
export const showHidden = (text: string): string =>
  text.replace(hidden, (character) => `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`);

// JSON escapes the C0 controls only, and a terminal also obeys these.
const unescaped = /[\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** Writes C1 and bidirectional controls as `\u009b`, so that JSON can be printed and still reads back the same. */
export const escapeControls = (json: string): string =>
  json.replace(unescaped, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

const encoder = new TextEncoder();

/** The longest start of `text` that fits in `maxBytes` of UTF-8 without splitting a character. */
export function cutUtf8(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes) return text;
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(maxBytes)).read);
}
