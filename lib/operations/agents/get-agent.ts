import { z } from 'zod';
import { noSuchAgent } from '@/lib/identity/agents';
import { idSchema } from '@/lib/identity/fields';
import { defineOperation } from '@/lib/operations/define';
import { describeAgents } from './describe-agents';

export const getAgent = defineOperation({
  route: 'GET /agents/{id}',
  summary: 'Read one agent.',
  permission: 'console.read',
  input: z.strictObject({ id: idSchema }),
  async run({ db }, { id }) {
    const [agent] = await describeAgents(db, id);
    if (!agent) throw noSuchAgent();
    return agent;
  },
});
