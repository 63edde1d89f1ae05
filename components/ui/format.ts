// One fixed locale, so that the server and the browser write the same text.
const numbers = new Intl.NumberFormat('en');
const relative = new Intl.RelativeTimeFormat('en');

export const formatNumber = (value: number) => numbers.format(value);

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

const units = [
  ['year', 365 * 86_400_000],
  ['month', 30 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function formatRelative(at: number, now: number): string {
  const unit = units.find(([, length]) => Math.abs(at - now) >= length);
  if (unit) return relative.format(Math.round((at - now) / unit[1]), unit[0]);
  // A browser's clock may run a little behind the server's.
  return at - now > 20_000 ? 'in under a minute' : 'just now';
}

/** "a, b, c and 4 more". */
export function formatNames(names: readonly string[]): string {
  const more = names.length > 3 ? [`${formatNumber(names.length - 3)} more`] : [];
  return new Intl.ListFormat('en-GB').format([...names.slice(0, 3), ...more]);
}
