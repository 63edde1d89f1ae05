import { z } from 'zod';
import { savePicks } from '@/lib/catalog/save-picks';
import { defineOperation } from '@/lib/operations/define';
import { applyPick } from '@/lib/policy/admission/picks';
import { reportSchema } from '@/lib/policy/admission/report';
import { connectionKey, toolName } from './fields';

export const changeGrant = defineOperation({
  route: 'PATCH /connections/{id}/grants',
  summary: 'Set one tool to off, read only, or read and write, leaving the other picks as they are',
  permission: 'admin.integrations.manage',
  input: connectionKey.extend({
    remoteName: toolName,
    access: z.enum(['off', 'read', 'write']),
    fingerprint: z.string().optional().describe('What was reviewed'),
    acknowledged: z.boolean().optional(),
    replaces: toolName.optional().describe('A pick whose place this one takes, such as a misspelt name'),
  }),
  output: reportSchema,
  run: ({ db, actor }, { id, ...pick }) =>
    savePicks(db, actor, id, 'grants-saved', (before) => applyPick(before, pick)),
});
