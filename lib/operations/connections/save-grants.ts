import { z } from 'zod';
import { savePicks } from '@/lib/catalog/save-picks';
import { defineOperation } from '@/lib/operations/define';
import { grantsVersion } from '@/lib/policy/admission/grant';
import { applyPicks } from '@/lib/policy/admission/picks';
import { reportSchema } from '@/lib/policy/admission/report';
import { Fault } from '@/lib/policy/fault';
import { connectionKey, toolNames } from './fields';

export const saveGrants = defineOperation({
  route: 'PUT /connections/{id}/grants',
  summary: 'Replace the picks of a connection, pinning each chosen tool',
  permission: 'admin.integrations.manage',
  input: connectionKey.extend({
    allowedToolNames: toolNames.describe('In order: the first ones fill `maxTools`'),
    writeAllowedToolNames: toolNames.optional().describe('By default, every allowed tool that is not read-only'),
    readOnlyToolNames: toolNames.optional(),
    fingerprints: z
      .record(z.string(), z.string())
      .optional()
      .describe("By name, what was reviewed. Giving a changed tool's live fingerprint accepts the change"),
    acknowledged: toolNames.optional().describe('Flagged tools to admit all the same'),
    grantsVersion: z.string().optional().describe("The surface's; the save fails if someone has saved since"),
  }),
  output: reportSchema,
  run: ({ db, actor }, { id, fingerprints, grantsVersion: basedOn, ...picks }) =>
    savePicks(db, actor, id, 'grants-saved', (before) => {
      if (basedOn !== undefined && basedOn !== grantsVersion(before.grants)) {
        throw new Fault('conflict', 'Someone else changed these picks meanwhile. Look at them again, then save.');
      }
      return applyPicks(before, { ...picks, fingerprints: fingerprints && new Map(Object.entries(fingerprints)) });
    }),
});
