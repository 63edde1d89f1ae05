import { z } from 'zod';
import { readReport } from '@/lib/catalog/read-connection';
import { defineOperation } from '@/lib/operations/define';
import { createSuggester } from '@/lib/policy/admission/did-you-mean';
import { reportSchema } from '@/lib/policy/admission/report';
import { connectionKey } from './fields';

// Each is compared with every tool on offer.
const namesWithSuggestions = 100;

export const getReport = defineOperation({
  route: 'GET /connections/{id}/report',
  summary: 'What is admitted, what is refused and why',
  permission: 'console.read',
  input: connectionKey,
  output: reportSchema.extend({
    didYouMean: z.array(z.object({ remoteName: z.string(), suggestions: z.array(z.string()) })),
  }),
  async run({ db }, { id }) {
    const report = await readReport(db.prisma, id);
    const unpicked = report.refused.filter(({ reason }) => reason === 'not-in-operator-allowlist');
    const suggest = createSuggester(unpicked.map(({ remoteName }) => remoteName));
    const didYouMean = report.allowlistedButAbsent
      .slice(0, namesWithSuggestions)
      .map((remoteName) => ({ remoteName, suggestions: suggest(remoteName) }))
      .filter(({ suggestions }) => suggestions.length > 0);
    return { ...report, didYouMean };
  },
});
