import type { Match } from '@/lib/policy/results/finding';

export const findCredentials = (text: string): Match[] =>
  [...text.matchAll(/gh[pousr]_[A-Za-z0-9]{36}/g)].map(({ index, 0: key }) => ({
    rule: 'github-token',
    start: index,
    end: index + key.length,
  }));
