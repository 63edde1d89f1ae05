import { cutUtf8 } from '@/lib/policy/text';
import { placeholderStart } from './markers';

export interface Page {
  text: string;
  /** The byte at which the next page starts, and how many bytes follow from there. */
  rest?: { offset: number; bytes: number };
}

const longestPlaceholder = placeholderStart.length + 41;

/** Half a placeholder would not be recognised if it were written back. */
function withoutHalfPlaceholder(page: string, whole: string): string {
  const open = page.lastIndexOf('[');
  const splits = open > 0 && page.length - open < longestPlaceholder && !page.includes(']', open);
  return splits && whole.startsWith(placeholderStart, open) ? page.slice(0, open) : page;
}

/** At most `maxBytes` of UTF-8 from byte `offset` on. An offset inside a character starts at that character. */
export function pageOf(text: string, offset: number, maxBytes: number): Page {
  const skipped = offset > 0 ? cutUtf8(text, offset) : '';
  const remaining = text.slice(skipped.length);
  if (remaining.length * 3 <= maxBytes) return { text: remaining };
  const remainingBytes = Buffer.byteLength(remaining);
  if (remainingBytes <= maxBytes) return { text: remaining };
  const page = withoutHalfPlaceholder(cutUtf8(remaining, maxBytes), remaining);
  const pageBytes = Buffer.byteLength(page);
  return { text: page, rest: { offset: Buffer.byteLength(skipped) + pageBytes, bytes: remainingBytes - pageBytes } };
}
