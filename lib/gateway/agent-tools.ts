import type { AgentView } from '@/lib/view/load-agents';
import type { ConnectionView, Snapshot, ToolView } from '@/lib/view/snapshot';
import { connectionRefusal } from './access';

export const connectionsOf = (snapshot: Snapshot, agent: AgentView): ConnectionView[] =>
  [...snapshot.connections.values()].filter(({ id }) => !connectionRefusal(agent, id));

const known = new Map<string, { snapshot: WeakRef<Snapshot>; tools: ToolView[] }>();

/**
 * The external tools that this agent is shown. A pause or a server that is down hides none of them.
 * It stays the same array for as long as they stay the same, so work on it can be cached by identity.
 */
export function toolsOf(snapshot: Snapshot, agent: AgentView): ToolView[] {
  const last = known.get(agent.id);
  if (last?.snapshot.deref() === snapshot) return last.tools;
  const now = connectionsOf(snapshot, agent)
    .flatMap(({ enabled, tools }) => (enabled ? tools : []))
    .filter(({ readOnly }) => readOnly || agent.access === 'all');
  const same = last?.tools.length === now.length && now.every((tool, index) => tool === last.tools[index]);
  const tools = same ? last.tools : now;
  known.set(agent.id, { snapshot: new WeakRef(snapshot), tools });
  return tools;
}

export const forgetAgent = (agentId: string): void => void known.delete(agentId);
