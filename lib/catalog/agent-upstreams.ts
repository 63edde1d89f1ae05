import type { Dispatch } from '@/lib/upstream/dispatch';
import type { ToolView } from '@/lib/view/snapshot';
import type { CheckedUpstream, ToolCall } from './checked-upstream';

interface AgentUpstream extends CheckedUpstream {
  calls: number;
  usedAt: number;
}

const idleMs = 15 * 60_000;

/** An upstream for each agent, started by its first call, so that agents share none of a stateful server's state. */
export function createAgentUpstreams(open: () => CheckedUpstream) {
  const running = new Map<string, AgentUpstream>();

  async function stop(unwanted: (agentId: string, each: AgentUpstream) => boolean): Promise<void> {
    const stopping = [...running].filter(([agentId, each]) => unwanted(agentId, each));
    for (const [agentId] of stopping) running.delete(agentId);
    await Promise.all(stopping.map(([, { upstream }]) => upstream.close()));
  }

  return {
    async call(agentId: string, tool: ToolView, call: ToolCall): Promise<Dispatch> {
      const own = running.get(agentId) ?? { ...open(), calls: 0, usedAt: 0 };
      running.set(agentId, own);
      own.calls++;
      try {
        if (own.upstream.state.status === 'connecting') await own.upstream.settled();
        return await own.call(tool, call);
      } finally {
        own.calls--;
        own.usedAt = Date.now();
      }
    },
    all: () => [...running.values()].map(({ upstream }) => upstream),
    stopIdle: (now: number, isAgent: (agentId: string) => boolean) =>
      stop((agentId, { calls, usedAt }) => calls === 0 && (now - usedAt >= idleMs || !isAgent(agentId))),
    close: () => stop(() => true),
  };
}
