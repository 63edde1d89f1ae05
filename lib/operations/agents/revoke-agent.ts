import { z } from 'zod';
import { endAgent } from '@/lib/identity/agents';
import { idSchema } from '@/lib/identity/fields';
import { defineOperation } from '@/lib/operations/define';

export const revokeAgent = defineOperation({
  route: 'DELETE /agents/{id}',
  summary: 'Revoke an agent for good. Its key or OAuth tokens stop working at once.',
  permission: 'admin.integrations.manage',
  input: z.strictObject({ id: idSchema }),
  output: z.object({ id: z.string() }),
  async run({ db, actor }, { id }) {
    await db.transact((tx) => endAgent(tx, actor, id));
    return { id };
  },
});
