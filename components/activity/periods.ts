export interface Period {
  from: string;
  to: string;
}

/** Whole days in the reader's zone, as moments, so that a copied link shows the same entries tomorrow and elsewhere. */
export function presets(now: number): (Period & { label: string })[] {
  const today = new Date(now);
  const midnight = (daysAgo: number, ms = 0) =>
    new Date(new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo).getTime() + ms).toISOString();
  return [
    { label: 'Today', from: midnight(0), to: '' },
    { label: 'Yesterday', from: midnight(1), to: midnight(0, -1) },
    { label: 'Last 7 days', from: midnight(6), to: '' },
    { label: 'Last 30 days', from: midnight(29), to: '' },
  ];
}

const pad = (value: number, length = 2) => String(value).padStart(length, '0');

/** One end of a period, as the value of a `datetime-local` input. A bare date is that whole day in UTC, as in the API. */
export function toLocalInput(moment: string, end: keyof Period): string {
  const at = new Date(end === 'to' && moment.length === 10 ? `${moment}T23:59Z` : moment);
  if (Number.isNaN(at.getTime())) return '';
  const date = `${pad(at.getFullYear(), 4)}-${pad(at.getMonth() + 1)}-${pad(at.getDate())}`;
  return `${date}T${pad(at.getHours())}:${pad(at.getMinutes())}`;
}

/** The input holds whole minutes, and a period includes all of its last one. */
export const fromLocalInput = (value: string, end: keyof Period): string =>
  new Date(new Date(value).getTime() + (end === 'to' ? 59_999 : 0)).toJSON() ?? '';
