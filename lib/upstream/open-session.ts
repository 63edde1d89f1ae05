import type { Transport } from '@/lib/policy/transport';
import { Channel } from './channel';
import type { Era } from './contract';
import { Failure, seconds } from './failure';
import { shakeHands } from './handshake';
import { Endpoint } from './http/endpoint';
import { openSseWire } from './http/sse-wire';
import { StreamableWire } from './http/streamable-wire';
import type { Tokens } from './oauth/tokens';
import { Session } from './session';
import { openStdioWire } from './stdio/stdio-wire';
import type { Wire, WireEvents } from './wire';

export interface SessionOptions {
  transport: Transport;
  tokens: Tokens | undefined;
  era: Era | undefined;
  timeoutMs: number;
  said(text: string): void;
  /** Given each channel as it opens, so that the caller can close it at any time. */
  opened(channel: Channel): void;
}

function openWire({ transport, tokens }: SessionOptions, events: WireEvents): Wire {
  if (transport.type === 'stdio') return openStdioWire(transport, events);
  const endpoint = new Endpoint(transport, tokens);
  return transport.type === 'sse' ? openSseWire(endpoint, events) : new StreamableWire(endpoint, events);
}

async function attempt(options: SessionOptions): Promise<Session> {
  const { transport, timeoutMs, said } = options;
  const channel = new Channel((events) => openWire(options, events), said);
  options.opened(channel);
  const deadline = setTimeout(() => {
    const silence = `The server did not answer the MCP handshake within ${seconds(timeoutMs)}.`;
    void channel.close(new Failure('timeout', channel.wire.explainSilence?.() ?? silence));
  }, timeoutMs);
  try {
    // A probe can crash an older stdio server, while a newer one turns `initialize` down and stays up.
    const first = options.era ?? (transport.type === 'http' ? 'modern' : 'legacy');
    return new Session(channel, await shakeHands({ channel, timeoutMs, said }, first));
  } catch (error) {
    await channel.close();
    throw error;
  } finally {
    clearTimeout(deadline);
  }
}

/** Starts or reaches the server and shakes hands. Throws a `Failure`, and then has left nothing running. */
export async function openSession(options: SessionOptions): Promise<Session> {
  const { transport } = options;
  await options.tokens?.load();
  try {
    return await attempt(options);
  } catch (error) {
    const mayBeSse = transport.type === 'http' && error instanceof Failure && error.http && error.http.status < 500;
    if (!mayBeSse) throw error;
    const timeoutMs = Math.min(options.timeoutMs, 10_000);
    return attempt({ ...options, timeoutMs, transport: { ...transport, type: 'sse' } }).catch((sseError) => {
      throw sseError instanceof Failure && sseError.kind === 'needs-sign-in' ? sseError : error;
    });
  }
}
