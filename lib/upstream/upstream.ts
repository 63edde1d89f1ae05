import { Fault } from '@/lib/policy/fault';
import type { Upstream, UpstreamOptions } from './contract';
import { signedInAgain } from './failure';
import { beginSignIn, finishSignIn } from './oauth/sign-in';
import { tokensFor } from './oauth/tokens';
import { sendCall } from './send-call';
import { Supervisor } from './supervisor';

export type { Era, OAuthStore, Upstream, UpstreamOptions, UpstreamState } from './contract';

/** One connection to one MCP server. It starts connecting at once, and keeps itself up until it is closed. */
export function openUpstream(options: UpstreamOptions): Upstream {
  const tokens = tokensFor(options);
  const supervisor = new Supervisor(options, tokens);
  void supervisor.connect();

  const requireTokens = () => {
    if (tokens) return tokens;
    throw new Fault('conflict', 'Signing in is for HTTP and SSE connections that have no Authorization header.');
  };

  async function settled() {
    await supervisor.attempt;
    return supervisor.state;
  }

  return {
    get state() {
      return supervisor.state;
    },
    settled,
    stderr: () => supervisor.tail,
    setLimits(limits) {
      supervisor.limits = limits;
    },
    async refresh() {
      await (supervisor.current?.compare() ?? supervisor.connect({ announce: true }));
      await settled();
    },
    call: (request) =>
      sendCall(supervisor, request).catch((error) => {
        options.log.error({ err: error }, 'A call failed inside Gatehouse');
        return { kind: 'lost', reason: 'connection-lost' };
      }),
    async beginSignIn() {
      // The server's refusal says where to sign in, and for which scope.
      await settled();
      return beginSignIn(requireTokens());
    },
    async finishSignIn(params) {
      await finishSignIn(requireTokens(), params);
      await settled();
      // Another person may have signed in, with other tools, and a session belongs to whoever opened it.
      const { current } = supervisor;
      if (current) supervisor.drop(current, signedInAgain());
      await supervisor.connect({ announce: true });
    },
    close: () => supervisor.close(),
  };
}
