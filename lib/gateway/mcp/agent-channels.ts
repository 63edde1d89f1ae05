import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { forgetAgent } from '@/lib/gateway/agent-tools';
import { openEventStream } from '@/lib/gateway/event-stream';
import { toolListJson } from '@/lib/gateway/tool-list';
import type { Endpoint } from './exchange';
import { createSdkServer, type Visit } from './sdk-server';

const listChanged = JSON.stringify({ jsonrpc: '2.0', method: 'notifications/tools/list_changed' });
// Clients try a closed stream only a few times, so the pause between tries has to span a restart.
const reconnectMs = 4000;

/** One SDK handler and one bus for each agent, so that a client hears of its own tools only. */
export function createAgentChannels(endpoint: Endpoint) {
  const channels = new Map<string, ReturnType<typeof open>>();

  function open({ snapshot, agent }: Visit) {
    const handler = createMcpHandler(
      ({ era, authInfo, requestInfo }) =>
        createSdkServer(endpoint, authInfo?.extra?.visit as Visit, era === 'modern', (requestInfo as Request).signal),
      { onerror: (err) => endpoint.log.debug({ err }, 'refused a protocol message') },
    );
    return {
      handler,
      serve: toNodeHandler(handler),
      streams: new Set<ServerResponse>(),
      list: toolListJson(snapshot, agent),
    };
  }

  function channelOf(visit: Visit) {
    const channel = channels.get(visit.agentId) ?? open(visit);
    channels.set(visit.agentId, channel);
    return channel;
  }

  function shut(agentId: string) {
    const channel = channels.get(agentId);
    channels.delete(agentId);
    forgetAgent(agentId);
    for (const stream of channel?.streams ?? []) stream.end();
    return channel?.handler.close();
  }

  const unsubscribe = endpoint.view.subscribe((next, previous) => {
    for (const agentId of previous.agents.keys()) if (!next.agents.has(agentId)) void shut(agentId);
    for (const agent of next.agents.values()) {
      const channel = channels.get(agent.id);
      const list = channel && toolListJson(next, agent);
      if (!list || list === channel.list || list.equals(channel.list)) continue;
      channel.list = list;
      channel.handler.notify.toolsChanged();
    }
  });

  return {
    serve(request: IncomingMessage, response: ServerResponse, visit: Visit): Promise<void> {
      const auth = { token: '', clientId: visit.agentId, scopes: [], extra: { visit } };
      return channelOf(visit).serve(Object.assign(request, { auth }), response, visit.message);
    },
    /** The stream on which a 2025 client listens. */
    listen(response: ServerResponse, visit: Visit): void {
      if (response.destroyed) return;
      const { handler, streams } = channelOf(visit);
      const send = openEventStream(response, reconnectMs);
      const stop = handler.bus.subscribe(() => send(listChanged));
      streams.add(response);
      response.once('close', () => {
        stop();
        streams.delete(response);
      });
    },
    async close(): Promise<void> {
      unsubscribe();
      await Promise.all([...channels.keys()].map(shut));
    },
  };
}
