import { InFlight } from '@/lib/policy/in-flight';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import type { Dispatch, StopSignal } from './dispatch';
import { Failure, seconds, tooLarge } from './failure';
import type { Exchange, Wire, WireEvents } from './wire';

export type Reply = Extract<Dispatch, { kind: 'result' | 'error' }> | Failure;

export interface SendOptions extends Pick<Exchange, 'mayResend'> {
  headers?: string[];
  timeoutMs?: number;
  signal?: StopSignal;
  onProgress?(progress: number, total?: number): void;
  /** The wait was given up while the server may still be working. */
  onAbandon?(): void;
}

interface Waiting extends Exchange, Pick<SendOptions, 'onProgress'> {
  settle(reply: Reply): void;
}

function readAnswer({ result, error }: JsonObject): Reply {
  if (isJsonObject(error)) {
    const code = typeof error.code === 'number' ? error.code : -32603;
    const message = typeof error.message === 'string' ? error.message : '';
    return { kind: 'error', error: { code, message, ...(error.data !== undefined && { data: error.data }) } };
  }
  if (isJsonObject(result)) return { kind: 'result', result };
  return new Failure('unusable', "The server's answer held neither a result nor an error.");
}

/** Pairs answers with requests on one wire. Results pass raw: whoever reads one checks what it needs. */
export class Channel {
  readonly wire: Wire;
  /** A request or a notice from the server. */
  onMessage?: (message: JsonObject) => void;
  /** Why the channel ended, once it has. */
  failure: Failure | undefined;
  /** How many messages the server has sent: a sign of life. */
  received = 0;
  readonly #ending = Promise.withResolvers<Failure>();
  readonly ended = this.#ending.promise;
  readonly #waiting = new InFlight<unknown, Waiting>();
  #onIdle?: () => void;
  #closing?: Promise<void>;

  constructor(openWire: (events: WireEvents) => Wire, said: WireEvents['said']) {
    this.wire = openWire({
      said,
      message: (message) => this.#receive(message),
      oversized: (id) => this.#waiting.get(id)?.settle(tooLarge()),
      closed: (failure) => void this.close(failure),
    });
  }

  /** Never rejects. A message that is no request resolves once it is delivered. */
  send(message: JsonObject, options: SendOptions = {}): Promise<Reply> {
    if (this.failure) return Promise.resolve(new Failure('unreachable', this.failure.message));
    const body = JSON.stringify(message);
    const id = message.method === undefined ? undefined : (message.id as Exchange['id']);
    const { signal, timeoutMs } = options;
    return new Promise((resolve) => {
      const settle = (reply: Reply) => {
        if (waiting.over) return;
        waiting.over = true;
        clearTimeout(timer);
        signal?.removeEventListener('abort', cancel);
        this.#waiting.delete(id ?? waiting);
        resolve(reply);
        if (this.#waiting.size === 0) this.#onIdle?.();
      };
      const abandon = (kind: 'timeout' | 'cancelled', cause: string) => {
        if (waiting.sent) options.onAbandon?.();
        settle(new Failure(waiting.sent ? kind : 'withdrawn', cause));
        waiting.abort?.();
      };
      const cancel = () => abandon('cancelled', 'The request was cancelled.');
      const timer =
        timeoutMs === undefined
          ? undefined
          : setTimeout(() => abandon('timeout', `The server did not answer within ${seconds(timeoutMs)}.`), timeoutMs);
      const waiting: Waiting = {
        id,
        headers: options.headers,
        mayResend: options.mayResend,
        onProgress: options.onProgress,
        over: false,
        sent: false,
        abort: undefined,
        settle,
        end: (failure) => settle(failure ?? { kind: 'result', result: {} }),
      };
      signal?.addEventListener('abort', cancel);
      this.#waiting.set(id ?? waiting, waiting);
      this.wire.send(body, waiting);
    });
  }

  #receive(message: unknown): void {
    for (const part of Array.isArray(message) ? message : [message]) {
      if (!isJsonObject(part)) continue;
      this.received++;
      try {
        if (part.method === undefined) this.#waiting.get(part.id)?.settle(readAnswer(part));
        else if (part.method === 'notifications/progress') this.#progress(part.params);
        else this.onMessage?.(part);
      } catch {
        // A message that its reader chokes on costs only itself. Thrown from a pipe's listener, it would end Gatehouse.
      }
    }
  }

  #progress(params: unknown): void {
    if (!isJsonObject(params) || typeof params.progress !== 'number') return;
    const total = typeof params.total === 'number' ? params.total : undefined;
    this.#waiting.get(params.progressToken)?.onProgress?.(params.progress, total);
  }

  /** Resolves once nothing is waiting for an answer. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.#onIdle = resolve;
      if (this.#waiting.size === 0) resolve();
    });
  }

  close(failure = new Failure('broken', 'The connection was closed.')): Promise<void> {
    if (!this.failure) {
      this.failure = failure;
      this.#ending.resolve(failure);
      // What ended the channel says nothing of whether the server took any one message.
      for (const waiting of this.#waiting.values()) {
        const sentKind = failure.kind === 'too-large' ? 'too-large' : 'broken';
        waiting.settle(new Failure(waiting.sent ? sentKind : 'unreachable', failure.message));
      }
    }
    this.#closing ??= this.wire.close();
    return this.#closing;
  }
}
