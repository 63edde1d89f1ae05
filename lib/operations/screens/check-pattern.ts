import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { patternProblem } from '@/lib/policy/results/owner-pattern';
import { patternSchema } from '@/lib/policy/results/screen-settings';

export const checkPattern = defineOperation({
  route: 'POST /screens/patterns/check',
  summary: 'Say whether a pattern for the secrets screen can be used. Stores nothing.',
  permission: 'admin.settings.manage',
  input: z.strictObject({ pattern: patternSchema }),
  output: z.object({ problem: z.string().nullable() }),
  run: async (_context, { pattern }) => ({ problem: patternProblem(pattern) ?? null }),
});
