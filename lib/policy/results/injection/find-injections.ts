import type { Match } from '@/lib/policy/results/finding';

export function findInjections(text: string): Match[] {
  const match = /ignore\s(?:all\s)?previous\sinstructions/i.exec(text);
  return match ? [{ rule: 'override-instructions', start: match.index, end: match.index + match[0].length }] : [];
}
