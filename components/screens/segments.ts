import type { Finding } from '@/lib/policy/results/finding';

export interface Segment {
  start: number;
  end: number;
  marked: boolean;
}

/** Splits a text's whole length into what findings cover and what lies between. Findings may overlap. */
export function segmentsOf(length: number, findings: Pick<Finding, 'start' | 'end'>[]): Segment[] {
  const segments: Segment[] = [];
  let at = 0;
  const add = (end: number, marked: boolean) => {
    if (end <= at) return;
    segments.push({ start: at, end, marked });
    at = end;
  };
  for (const { start = 0, end = 0 } of findings.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0))) {
    add(start, false);
    add(end, true);
  }
  add(length, false);
  return segments;
}
