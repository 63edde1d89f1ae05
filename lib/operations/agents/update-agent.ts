import { z } from 'zod';
import { agentSettingsSchema, changeAgent } from '@/lib/identity/agents';
import { idSchema } from '@/lib/identity/fields';
import { defineOperation } from '@/lib/operations/define';
import { storedScope } from '@/lib/view/principals';

export const updateAgent = defineOperation({
  route: 'PATCH /agents/{id}',
  summary: 'Change, pause or resume an agent. What is left out stays as it is.',
  permission: 'admin.integrations.manage',
  input: agentSettingsSchema.partial().extend({ id: idSchema, paused: z.boolean().optional() }),
  output: z.object({ id: z.string() }),
  async run({ db, actor }, { id, ...changes }) {
    const { connectionIds, paused } = changes;
    const isBrake = paused !== undefined && Object.keys(changes).length === 1;
    const verb = isBrake ? (paused ? 'Paused' : 'Resumed') : 'Changed';
    await db.transact((tx) =>
      changeAgent(tx, actor, {
        id,
        data: { ...changes, connectionIds: connectionIds === undefined ? undefined : storedScope.write(connectionIds) },
        action: `agent.${verb.toLowerCase()}`,
        summary: (name) => `${verb} the agent ${name}`,
        details: changes,
      }),
    );
    return { id };
  },
});
