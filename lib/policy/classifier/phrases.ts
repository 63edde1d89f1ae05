import { showHidden } from '@/lib/policy/text';

const longest = 80;

/** A value as it stands in a summary: short, on one line, and unable to close its own quotes. */
export function quote(value: unknown): string {
  const text = String(value);
  const short = text.length > longest ? `${text.slice(0, longest / 2)}…${text.slice(-longest / 2)}` : text;
  return `\`${showHidden(short.toWellFormed()).replace(/\s+/g, ' ').replaceAll('`', "'")}\``;
}

/** "`a`, `b`, `c` and 4 more" */
export function quoteAll(values: readonly unknown[]): string {
  const shown = values.slice(0, 3).map(quote);
  const last = values.length > 3 ? `${values.length - 3} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : (last ?? '');
}

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalise = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
