import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { describeAgents } from './describe-agents';

export const listAgents = defineOperation({
  route: 'GET /agents',
  summary: 'List the agents that are not revoked.',
  permission: 'console.read',
  input: z.strictObject({}),
  run: async ({ db }) => ({ items: await describeAgents(db), nextCursor: null }),
});
