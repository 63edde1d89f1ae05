import type { AgentView } from '@/lib/view/load-agents';
import type { Snapshot, ToolView } from '@/lib/view/snapshot';
import { toolsOf } from './agent-tools';
import { ownListings } from './own-tools';

/** Gatehouse's own come first, because a client with a limit drops the end of the list. */
export function listTools(snapshot: Snapshot, agent: AgentView) {
  if (agent.toolMode === 'search') return ownListings.search;
  return [...ownListings.list, ...toolsOf(snapshot, agent).map(({ listing }) => listing)];
}

const searchList = Buffer.from(JSON.stringify(ownListings.search));
const lists = new WeakMap<ToolView[], Buffer>();

/** The same list as JSON, made once for each change to it. */
export function toolListJson(snapshot: Snapshot, agent: AgentView): Buffer {
  if (agent.toolMode === 'search') return searchList;
  const tools = toolsOf(snapshot, agent);
  const json = lists.get(tools) ?? Buffer.from(JSON.stringify(listTools(snapshot, agent)));
  lists.set(tools, json);
  return json;
}
