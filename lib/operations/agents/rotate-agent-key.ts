import { z } from 'zod';
import { changeAgent } from '@/lib/identity/agents';
import { idSchema } from '@/lib/identity/fields';
import { mintKey } from '@/lib/identity/keys';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';

export const rotateAgentKey = defineOperation({
  route: 'POST /agents/{id}/rotate',
  summary: 'Replace an agent’s key. The old one stops at once, and the agent now acts for whoever asked.',
  permission: 'admin.integrations.manage',
  input: z.strictObject({ id: idSchema }),
  output: z.object({ id: z.string(), key: z.string() }),
  run: ({ db, actor }, { id }) =>
    db.transact(async (tx) => {
      const { key, ...credential } = mintKey('agent');
      // Whoever is shown the key holds the agent: otherwise their removal would leave them a working key.
      const agent = await changeAgent(tx, actor, {
        id,
        data: { ...credential, holderId: actor.id },
        action: 'agent.key-rotated',
        summary: (name) => `Replaced the key of the agent ${name}`,
      });
      if (agent.oauthClientId) {
        throw new Fault('conflict', 'This agent signs in through OAuth and has no key. Revoke it and connect again.');
      }
      return { id, key };
    }),
});
