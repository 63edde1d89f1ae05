import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ListToolsResult,
  McpServer,
} from '@modelcontextprotocol/server';
import { TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import { instructionsFor } from '@/lib/gateway/notices';
import { Presence } from '@/lib/gateway/presence';
import { serverInfo } from '@/lib/gateway/server-info';
import { listTools } from '@/lib/gateway/tool-list';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import type { AgentView } from '@/lib/view/load-agents';
import type { Snapshot } from '@/lib/view/snapshot';
import { answerExchange, type Endpoint } from './exchange';
import type { Sender } from './serve-direct';
import { createTaskStore } from './tasks';

export interface Visit extends Sender {
  snapshot: Snapshot;
  agent: AgentView;
  /** The request's body, parsed. */
  message: unknown;
}

/** The SDK's server for one request. It does the handshakes, tasks and subscriptions, and any call in a batch or an unusual form. */
export function createSdkServer(endpoint: Endpoint, visit: Visit, modern: boolean, closed: AbortSignal): McpServer {
  const { snapshot, agent, message: received, ...sender } = visit;
  const mcp = new McpServer(serverInfo, {
    instructions: instructionsFor(snapshot, agent),
    extensions: modern ? [new TasksExtension(createTaskStore(endpoint, agent.id, pollPresence(closed)))] : [],
  });
  mcp.server.registerCapabilities({ tools: { listChanged: true } });
  mcp.server.setRequestHandler('tools/list', () => ({ tools: listTools(snapshot, agent) }) as ListToolsResult);
  mcp.server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    const presence = new Presence();
    const left = () => presence.closeStream(modern);
    if (closed.aborted) left();
    else closed.addEventListener('abort', left);
    const capabilities = (mcpReq.envelope as JsonObject | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
    const result = await answerExchange(endpoint, {
      ...sender,
      requestId: mcpReq.id,
      modern,
      name: params.name,
      args: argumentsAsSent(received, mcpReq.id) ?? params.arguments ?? {},
      meta: { ...params._meta, [CLIENT_CAPABILITIES_META_KEY]: capabilities },
      isRetry: mcpReq.inputResponses !== undefined,
      presence,
      send(message) {
        if (message?.method === 'notifications/progress') mcpReq.notify(message as { method: string }).catch(left);
      },
    });
    return result as CallToolResult;
  });
  return mcp;
}

/** The SDK's parsed copy lacks a key named `__proto__`. An id that a batch repeats names no one call. */
function argumentsAsSent(message: unknown, id: string | number): JsonObject | undefined {
  const [call, rival] = [message]
    .flat()
    .filter(isJsonObject)
    .filter((each) => each.id === id);
  const args = !rival && isJsonObject(call?.params) ? call.params.arguments : undefined;
  return isJsonObject(args) ? args : undefined;
}

/** A poll that is dropped cancels nothing: `tasks/cancel` does that. */
function pollPresence(closed: AbortSignal): Presence {
  const presence = new Presence();
  if (closed.aborted) presence.leave();
  else closed.addEventListener('abort', () => presence.leave());
  return presence;
}
