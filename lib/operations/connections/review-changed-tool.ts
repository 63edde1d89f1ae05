import { z } from 'zod';
import { savePicks } from '@/lib/catalog/save-picks';
import { defineOperation } from '@/lib/operations/define';
import { applyPick, keepPinnedWording } from '@/lib/policy/admission/picks';
import { reportSchema } from '@/lib/policy/admission/report';
import { Fault } from '@/lib/policy/fault';
import { toolKey } from './fields';

const causes = { accept: 'change-accepted', reject: 'change-rejected', 'keep-wording': 'wording-kept' } as const;

export const reviewChangedTool = defineOperation({
  route: 'POST /connections/{id}/changes/{remoteName}',
  summary: 'Accept a changed tool as it is now, reject it and so turn it off, or keep the pinned wording',
  permission: 'admin.integrations.manage',
  input: toolKey
    .extend({
      decision: z.enum(['accept', 'reject', 'keep-wording']),
      fingerprint: z.string().optional().describe('The live fingerprint that was reviewed; needed to accept'),
      acknowledged: z.boolean().optional(),
    })
    .refine(({ decision, fingerprint }) => decision !== 'accept' || fingerprint !== undefined, {
      path: ['fingerprint'],
      error: 'is needed to accept a change',
    }),
  output: reportSchema,
  run: ({ db, actor }, { id, remoteName, decision, ...review }) =>
    savePicks(db, actor, id, causes[decision], (before) => {
      if (!before.grants.some((grant) => grant.remoteName === remoteName && grant.drift)) {
        throw new Fault('conflict', `${remoteName} has no change that awaits a review.`);
      }
      if (decision === 'keep-wording') return { grants: keepPinnedWording(before, remoteName) };
      return applyPick(before, decision === 'reject' ? { remoteName, access: 'off' } : { remoteName, ...review });
    }),
});
