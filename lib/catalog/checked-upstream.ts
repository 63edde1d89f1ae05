import type { OfferedTool } from '@/lib/policy/admission/offer';
import type { Upstream } from '@/lib/upstream/contract';
import type { CallRequest, Dispatch } from '@/lib/upstream/dispatch';
import type { ToolView } from '@/lib/view/snapshot';

export type ToolCall = Omit<CallRequest, 'remoteName' | 'definition'>;

export interface CheckedUpstream {
  upstream: Upstream;
  call(tool: ToolView, call: ToolCall): Promise<Dispatch>;
}

/**
 * A pin may come from the list of another instance's or agent's upstream, made after this one was last compared.
 * So before its first call to a pin that it did not list itself, an upstream is compared again.
 */
export function checkUpstream(open: (onListed: (tools: OfferedTool[]) => void) => Upstream): CheckedUpstream {
  let compared = new Set<string>();
  const upstream = open((tools) => {
    compared = new Set(tools.map(({ fingerprint }) => fingerprint));
  });

  return {
    upstream,
    async call({ remoteName, definition, fingerprint }, call) {
      if (!compared.has(fingerprint) && upstream.state.status === 'connected') {
        const before = compared;
        await upstream.refresh();
        if (compared === before) return { kind: 'not-sent', reason: 'connection-down' };
        compared.add(fingerprint);
      }
      return upstream.call({ remoteName, definition, ...call });
    },
  };
}
