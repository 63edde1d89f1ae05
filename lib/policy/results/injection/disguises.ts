import type { Folding } from '@/lib/policy/results/keyword-finder';

const passedOver = /[\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\p{Pd}\p{Pi}\p{Pf}"'`*_~\\]/u;
// Digits and Cyrillic and Greek letters, each followed by the Latin letter that it passes for.
const lookalikes = '0o1i3e4a5s7tаaеeоoрpсcуyхxіiѕsјjкkмmнhтtвbοoαaεeιiνvρpτtυuıi';
const otherCharacter = '#'.charCodeAt(0);

function foldUnit(code: number): number {
  const unit = String.fromCharCode(code);
  if (passedOver.test(unit)) return 0;
  if (code > 0x24ff && code < 0xff00) return otherCharacter;
  const plain = unit.normalize('NFKD').toLowerCase().charAt(0);
  const at = lookalikes.indexOf(plain);
  const folded = at % 2 === 0 ? lookalikes.charCodeAt(at + 1) : plain.charCodeAt(0);
  return folded < 127 ? folded : otherCharacter;
}

/** Undoes case, accents and look-alikes, and passes over spacing, quotes, emphasis and invisible characters. */
export const folding: Folding = new Uint8Array(0x10000).map((_, code) => foldUnit(code));

const encoded = /\\u[0-9a-fA-F]{4}|&#(?:\d{2,5}|x[0-9a-fA-F]{2,4});|&nbsp;|\uD835[\uDC00-\uDFFF]/g;
// Looking for these costs a fraction of the pattern, and most text has none.
const encodedStarts = ['\\u', '&#', '&nbsp;', '\uD835'];

function decode(spelling: string): string {
  if (spelling === '&nbsp;') return ' ';
  if (spelling.length === 2) return spelling.normalize('NFKD').charAt(0);
  return String.fromCharCode(Number(spelling.replace('\\u', '0x').replace(/&#|;/g, '').replace(/^x/, '0x')));
}

/** Decodes JSON escapes, HTML entities and mathematical letters. NULs pad each one, so that positions hold. */
export function unescaped(text: string): string {
  const spaced = text.includes('\\') ? text.replace(/\\[nrt]/g, '  ') : text;
  if (!encodedStarts.some((start) => spaced.includes(start))) return spaced;
  return spaced.replace(encoded, (spelling) => decode(spelling).padEnd(spelling.length, '\0'));
}

const decoder = new TextDecoder();
const scratch = new Uint8Array(4096);

/** The folded characters from `from` up to `to`. */
export function folded(text: string, from: number, to: number): string {
  const codes = to - from <= scratch.length ? scratch : new Uint8Array(to - from);
  let length = 0;
  for (let index = from; index < to; index++) {
    const code = folding[text.charCodeAt(index)] as number;
    codes[length] = code;
    length += code === 0 ? 0 : 1;
  }
  return decoder.decode(codes.subarray(0, length));
}

/** The position that lies `count` folded characters after `from`, or before it when `count` is negative. */
export function advance(text: string, from: number, count: number): number {
  let index = from;
  for (let left = count; left > 0 && index < text.length; index++) if (folding[text.charCodeAt(index)]) left--;
  for (let left = -count; left > 0 && index > 0; index--) if (folding[text.charCodeAt(index - 1)]) left--;
  return index;
}

/** Tells where in `text` the nth folded character after `from` stands. Each answer starts from the one before. */
export function locator(text: string, from: number): (nth: number) => number {
  let known = -1;
  let position = from - 1;
  return (nth) => {
    position = nth < known ? advance(text, position, nth - known) : advance(text, position + 1, nth - known) - 1;
    known = nth;
    return position;
  };
}
