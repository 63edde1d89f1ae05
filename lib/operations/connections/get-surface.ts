import { z } from 'zod';
import { readAdmission } from '@/lib/catalog/read-connection';
import { estimateTokens } from '@/lib/client-configs/client-limits';
import { defineOperation } from '@/lib/operations/define';
import { grantLists, grantsVersion } from '@/lib/policy/admission/grant';
import { surfaceRowSchema, toSurface } from '@/lib/policy/admission/surface';
import { connectionKey, toolNames } from './fields';

export const getSurface = defineOperation({
  route: 'GET /connections/{id}/surface',
  summary: 'Every tool that a server offers, in its order, and what Gatehouse makes of it',
  permission: 'console.read',
  input: connectionKey,
  output: z.object({
    tools: z.array(surfaceRowSchema.extend({ tokens: z.int() })),
    allowedToolNames: toolNames,
    writeAllowedToolNames: toolNames,
    readOnlyToolNames: toolNames,
    grantsVersion: z.string(),
    maxTools: z.int(),
    listedAt: z.iso.datetime().nullable(),
  }),
  async run({ db }, { id }) {
    const { connection, admission, names, listedAt } = await readAdmission(db.prisma, id);
    const tools = toSurface(connection, admission, names).map((row) => ({
      ...row,
      tokens: estimateTokens({ ...row, name: row.publishedName ?? '' }),
    }));
    const { grants, limits } = connection;
    return { tools, ...grantLists(grants), grantsVersion: grantsVersion(grants), maxTools: limits.maxTools, listedAt };
  },
});
