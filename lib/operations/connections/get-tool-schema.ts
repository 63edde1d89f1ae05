import { z } from 'zod';
import { readAdmission } from '@/lib/catalog/read-connection';
import { defineOperation } from '@/lib/operations/define';
import { inspect } from '@/lib/policy/admission/inspect';
import { surfaceRowSchema } from '@/lib/policy/admission/surface';
import { Fault } from '@/lib/policy/fault';
import { connectionKey } from './fields';

// By fingerprint rather than name, so that the schema an owner reads is the one that their save would pin.
export const getToolSchema = defineOperation({
  route: 'GET /connections/{id}/schema',
  summary: 'The input schema of one tool on the surface, by its fingerprint',
  permission: 'console.read',
  input: connectionKey.extend({ fingerprint: z.string().max(100) }),
  output: surfaceRowSchema.pick({ inputSchema: true }),
  async run({ db }, { id, fingerprint }) {
    const { connection, admission } = await readAdmission(db.prisma, id);
    const entry = admission.entries.find((each) => each.fingerprint === fingerprint);
    if (!entry) throw new Fault('not-found', 'The server has changed or withdrawn this tool. Open it again.');
    return { inputSchema: inspect(entry, connection.limits.maxDescriptionChars).inputSchema };
  },
});
