import type { z } from 'zod';

/** The first few things that are wrong with an input, each after the name of its field. */
export const describeIssues = ({ issues }: z.ZodError): string =>
  issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message))
    .join('; ');
