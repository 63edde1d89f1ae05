import type { Category, Focus, Source } from './verdict';

/** One protected thing that a call would do. */
export interface Risk {
  category: Category;
  /** The consequence, without a full stop: "Delete every row in `orders`". */
  summary: string;
  act: string;
  /** Part of the input went unread, so it may hide anything and no waiver covers it. */
  unread?: 'too-large' | 'unreadable';
}

/** What one part of a call shows. With no risks, `read` and `harmless` are positive readings; `unproven` is none. */
export interface Reading {
  risks: Risk[];
  effect: 'read' | 'harmless' | 'write' | 'unproven';
}

export interface Evidence extends Reading {
  source: Source;
  /** The argument it was read from; absent for the tool's own words. */
  path?: string;
  focus?: Focus;
}

export const risk = (category: Category, summary: string, act: string): Risk => ({ category, summary, act });

export const risky = (category: Category, summary: string, act: string): Reading => ({
  risks: [risk(category, summary, act)],
  effect: category === 'unknown' ? 'unproven' : 'write',
});

export const plain = (effect: Reading['effect']): Reading => ({ risks: [], effect });

export const unread = (why: NonNullable<Risk['unread']>, what: string): Reading => {
  const summary = `Run ${what} that ${why === 'too-large' ? 'is too large to check' : 'could not be read'}`;
  return { risks: [{ ...risk('unknown', summary, 'Run unchecked'), unread: why }], effect: 'unproven' };
};

const effectsByWeight = ['write', 'unproven', 'harmless', 'read'] as const;

/** Several parts as one: every risk, and the weightiest effect. */
export function combine(readings: readonly Reading[]): Reading {
  const effect = effectsByWeight.find((each) => readings.some((reading) => reading.effect === each)) ?? 'read';
  return { risks: readings.flatMap((reading) => reading.risks), effect };
}
