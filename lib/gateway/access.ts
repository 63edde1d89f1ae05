import type { Subject } from '@/lib/approvals/open-approval';
import { authorize, connectionEntity } from '@/lib/policy/admission/authorize';
import type { CallRefusal } from '@/lib/policy/admission/call-refusals';
import { parseToolId } from '@/lib/policy/admission/tool-id';
import type { AgentView } from '@/lib/view/load-agents';
import type { Snapshot } from '@/lib/view/snapshot';

/** The id behind a name that an agent used, or the name itself when there is none. */
export const resolveName = (snapshot: Snapshot, name: string): string =>
  snapshot.tools.get(name)?.toolId ?? snapshot.toolIdsByPublishedName.get(name) ?? name;

export function connectionRefusal(agent: AgentView, connectionId: string): CallRefusal | undefined {
  if (!authorize(agent.holder, 'admin.integrations.manage', connectionEntity(connectionId)).allowed)
    return 'permission-denied';
  return agent.connectionIds && !agent.connectionIds.has(connectionId) ? 'connection-out-of-scope' : undefined;
}

/** Whether this agent may use this tool now: its holder's permission, its own scope, the grants, then the brakes. */
export function checkAccess(snapshot: Snapshot | undefined, agentId: string, toolId: string): Subject | CallRefusal {
  if (!snapshot) return 'database-unavailable';
  const agent = snapshot.agents.get(agentId);
  if (!agent) return 'agent-revoked';

  const tool = snapshot.toolsById.get(toolId);
  const named = tool ?? parseToolId(toolId);
  if (!named) return 'unknown-tool';
  const connection = snapshot.connections.get(named.connectionId);
  if (!connection) return snapshot.removedConnectionIds.has(named.connectionId) ? 'connection-removed' : 'unknown-tool';

  const refusal = connectionRefusal(agent, connection.id);
  if (refusal) return refusal;
  if (!connection.enabled) return 'connection-off';
  if (!tool) return connection.refusals.get(named.remoteName) ?? 'unknown-tool';
  if (agent.access === 'read' && !tool.readOnly) return 'agent-read-only';

  if (snapshot.paused) return 'all-paused';
  if (agent.paused) return 'agent-paused';
  if (connection.paused) return 'connection-paused';
  return { agent, connection, tool };
}

/** What a call, or a card, was bound to when it was checked. */
export interface Binding {
  agentId: string;
  toolId: string;
  fingerprint: string;
  transportVersion: string;
}

export const bindingOf = ({ agent, connection, tool }: Subject): Binding => ({
  agentId: agent.id,
  toolId: tool.toolId,
  fingerprint: tool.fingerprint,
  transportVersion: connection.transportVersion,
});

/** The same check again, later: it must also still be the same tool on the same server. */
export function recheckAccess(snapshot: Snapshot | undefined, binding: Binding): Subject | CallRefusal {
  const access = checkAccess(snapshot, binding.agentId, binding.toolId);
  if (typeof access === 'string') return access;
  if (access.connection.transportVersion !== binding.transportVersion) return 'transport-changed';
  return access.tool.fingerprint === binding.fingerprint ? access : 'pin-changed';
}
