import {
  Client,
  type JSONRPCMessage,
  METHOD_NOT_FOUND,
  ProtocolError,
  type Transport as SdkTransport,
} from '@modelcontextprotocol/client';
import type { Channel, Reply } from './channel';
import type { Era } from './contract';
import { Failure } from './failure';
import { clientInfo, modernHeaders, modernVersion } from './protocol';

interface Handshake {
  channel: Channel;
  timeoutMs: number;
  said(text: string): void;
}

/** Lends the channel to the SDK. Its closing leaves the channel open, so one process can be asked in both eras. */
function lend(channel: Channel, era: Era, onReply: (reply: Reply) => void, probeMs?: number): SdkTransport {
  const transport: SdkTransport = {
    start: async () => {},
    close: async () => transport.onclose?.(),
    setProtocolVersion: (version) => (era === 'legacy' ? channel.wire.setProtocolVersion?.(version) : undefined),
    async send(message, options) {
      const method = 'method' in message ? message.method : undefined;
      const isRequest = method !== undefined && 'id' in message;
      const reply = await channel.send(message, {
        headers: era === 'modern' && method ? modernHeaders(method) : undefined,
        signal: options?.requestSignal,
        // The SDK times its own requests, but nothing else.
        timeoutMs: method === 'server/discover' ? probeMs : isRequest ? undefined : 60_000,
      });
      onReply(reply);
      if (reply instanceof Failure) throw reply;
      const { kind: _, ...answer } = reply;
      if (isRequest) transport.onmessage?.({ jsonrpc: '2.0', id: message.id, ...answer } as JSONRPCMessage);
    },
  };
  channel.onMessage = (message) => transport.onmessage?.(message as JSONRPCMessage);
  return transport;
}

async function greet({ channel, timeoutMs, said }: Handshake, era: Era, probeMs?: number): Promise<Client | Failure> {
  const client = new Client(clientInfo, {
    versionNegotiation: { mode: era === 'modern' ? { pin: modernVersion } : era },
  });
  client.fallbackRequestHandler = async () => {
    throw new ProtocolError(
      METHOD_NOT_FOUND,
      'Not supported: Gatehouse offers servers no sampling, roots or user input.',
    );
  };
  let last: Reply | undefined;
  const remember = (reply: Reply) => {
    last = reply;
  };
  try {
    await client.connect(lend(channel, era, remember, probeMs), { timeout: timeoutMs * 2 });
    return client;
  } catch {
    if (last instanceof Failure) return last;
    if (last?.kind !== 'error')
      return new Failure('unusable', 'The server speaks no version of MCP that Gatehouse knows.');
    if (probeMs === undefined) said(`${last.error.message}\n`);
    return new Failure('unusable', `The server refused the MCP handshake with error ${last.error.code}.`);
  }
}

/** Agrees on a protocol era, asking for `first` first. Throws a `Failure`. */
export async function shakeHands(handshake: Handshake, first: Era): Promise<Client> {
  const { channel, timeoutMs } = handshake;
  const settles = (outcome: Client | Failure) =>
    outcome instanceof Client || (outcome.kind !== 'unusable' && outcome.kind !== 'timeout');
  // Some older servers never answer a method they do not know, so the first probe gets only part of the time.
  const probed = first === 'modern' ? await greet(handshake, 'modern', timeoutMs / 4) : undefined;
  let outcome = probed && settles(probed) ? probed : await greet(handshake, 'legacy');
  const modernRuledOut = probed instanceof Failure && probed.kind === 'unusable';
  if (!settles(outcome) && !modernRuledOut) {
    const modern = await greet({ ...handshake, said: () => {} }, 'modern');
    if (modern instanceof Client) outcome = modern;
  }
  if (outcome instanceof Client) return outcome;
  throw channel.failure ?? outcome;
}
