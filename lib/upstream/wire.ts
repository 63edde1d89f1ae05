import { keepExactNumbers } from './exact-numbers';
import type { Failure } from './failure';

/** One outgoing message, from when it is handed to a wire until nobody waits on it. */
export interface Exchange {
  /** Present when an answer is expected. */
  readonly id?: number | string;
  /** Names and values in turn, for wires that have headers. */
  readonly headers?: string[];
  /** Asked before the message goes out again with a fresh token. */
  readonly mayResend?: () => boolean;
  /** Set by the sender once it no longer waits. */
  over: boolean;
  /** Set by the wire while the server may have the message. */
  sent: boolean;
  /** Set by a wire that gives each message a stream of its own. */
  abort?: () => void;
  /** Without a failure: a message that expects no answer was delivered. */
  end(failure?: Failure): void;
}

export interface WireEvents {
  /** Parsed JSON of any shape. */
  message(message: unknown): void;
  /** A message was dropped for its size. `id` is given when it could be made out. */
  oversized(id: number | undefined): void;
  /** Text for the owner's eyes: stderr, stray output, the server's own account of an error. */
  said(text: string): void;
  closed(failure: Failure): void;
}

/** An open stream of a server's own notices. */
export interface Listening {
  ended: Promise<unknown>;
}

/** Moves JSON-RPC text to a server and back. It knows nothing of what the messages mean. */
export interface Wire {
  readonly type: 'stdio' | 'http' | 'sse';
  send(body: string, exchange: Exchange): void;
  setProtocolVersion?(version: string): void;
  /** Undefined when the server offers no such stream. */
  listen?(): Promise<Listening | undefined>;
  /** A likelier cause than "no answer", when the handshake times out. */
  explainSilence?(): string | undefined;
  close(): Promise<void>;
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    if (text === '') return undefined;
    const parsed: unknown = JSON.parse(text);
    keepExactNumbers(parsed, text);
    return parsed;
  } catch {
    return undefined;
  }
}
