import { z } from 'zod';
import { changeAgent } from '@/lib/identity/agents';
import { idSchema } from '@/lib/identity/fields';
import { defineOperation } from '@/lib/operations/define';

export const revokeAgent = defineOperation({
  route: 'DELETE /agents/{id}',
  summary: 'Revoke an agent for good. Its key or OAuth tokens stop working at once.',
  permission: 'admin.integrations.manage',
  input: z.strictObject({ id: idSchema }),
  output: z.object({ id: z.string() }),
  run: ({ db, actor }, { id }) =>
    db.transact(async (tx) => {
      await changeAgent(tx, actor, {
        id,
        data: { revokedAt: new Date(), keyHash: null },
        action: 'agent.revoked',
        summary: (name) => `Revoked the agent ${name}`,
      });
      return { id };
    }),
});
