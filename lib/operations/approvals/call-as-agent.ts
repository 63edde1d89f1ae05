import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { Presence } from '@/lib/gateway/presence';
import { outcomeKey } from '@/lib/gateway/reply';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { cleanText } from '@/lib/policy/text';

export const callAsAgent = defineOperation({
  route: 'POST /agents/{agentId}/calls',
  summary:
    'Call a tool as an agent would, on the real path. A card is answered pending at once: go on with gatehouse_resume',
  permission: 'admin.integrations.manage',
  input: z.strictObject({
    agentId: z.string(),
    name: z.string().max(200),
    arguments: z.custom<JsonObject>(isJsonObject, 'must be an object').meta({ type: 'object' }).optional(),
  }),
  async run({ db, view, gateway, actor }, { agentId, name, arguments: args = {} }) {
    const agent = view.latest().agents.get(agentId);
    if (!agent) throw new Fault('not-found', 'There is no such agent, or it has been revoked.');
    // The call is logged as the agent's, so the person behind it goes on record first.
    const summary = `Called ${cleanText(name)} as ${agent.name} in the playground`;
    await db.transact((tx) =>
      recordChange(tx, { actor, action: 'playground.called', subject: cleanText(name), summary, agentId }),
    );
    const caller = { agentId, via: 'playground', holdSeconds: 0, presence: new Presence() } as const;
    const { content, isError, _meta } = await gateway.answer(caller, name, args);
    return { content, isError, outcome: _meta[outcomeKey] };
  },
});
