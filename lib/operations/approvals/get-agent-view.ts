import { z } from 'zod';
import { instructionsFor, statusFor } from '@/lib/gateway/notices';
import { listTools } from '@/lib/gateway/tool-list';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';

export const getAgentView = defineOperation({
  route: 'GET /agents/{agentId}/view',
  summary: 'Get what an agent sees, word for word',
  permission: 'console.read',
  input: z.strictObject({
    agentId: z.string(),
    toolMode: z.enum(['list', 'search']).optional().describe("In place of the agent's own."),
  }),
  async run({ view, catalog }, { agentId, toolMode }) {
    const snapshot = view.latest();
    const found = snapshot.agents.get(agentId);
    if (!found) throw new Fault('not-found', 'There is no such agent, or it has been revoked.');
    const agent = { ...found, toolMode: toolMode ?? found.toolMode };
    return {
      instructions: instructionsFor(snapshot, agent),
      status: statusFor(snapshot, agent, catalog),
      tools: listTools(snapshot, agent),
    };
  },
});
