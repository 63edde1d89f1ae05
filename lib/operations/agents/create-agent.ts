import { z } from 'zod';
import { addAgent, agentSettingsSchema } from '@/lib/identity/agents';
import { defineOperation } from '@/lib/operations/define';

export const createAgent = defineOperation({
  route: 'POST /agents',
  summary: 'Create an agent. Its key is shown only in this answer.',
  permission: 'admin.integrations.manage',
  input: agentSettingsSchema,
  output: z.object({ id: z.string(), key: z.string() }),
  run: ({ db, actor }, settings) => db.transact((tx) => addAgent(tx, actor, settings)),
});
