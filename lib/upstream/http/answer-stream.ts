import { Failure } from '@/lib/upstream/failure';
import type { Exchange, WireEvents } from '@/lib/upstream/wire';
import { notMcp } from './causes';
import type { Endpoint } from './endpoint';
import { type BodyReader, eventMessage, eventStream } from './readers';
import { type HttpRequest, isEventStream } from './response-handler';

/** The events that answer one request. A stream that breaks is picked up again if the server numbered its events. */
export class AnswerStream {
  #lastEventId: string | undefined;
  #retryMs = 1000;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly sessionHeaders: string[],
    private readonly exchange: Exchange,
    private readonly events: WireEvents,
  ) {}

  read(): BodyReader {
    const { exchange } = this;
    let linger: NodeJS.Timeout | undefined;
    return eventStream({
      retry: (ms) => {
        this.#retryMs = Math.min(Math.max(ms, 100), 60_000);
      },
      event: (event) => {
        // That is how a 2024 server greets whoever opens its stream.
        if (event.event === 'endpoint') throw notMcp();
        if (event.id) this.#lastEventId = event.id;
        this.events.message(eventMessage(event));
        // A stream that stays open after its answer would hold a socket for ever.
        if (exchange.over) linger ??= setTimeout(() => exchange.abort?.(), 1000).unref();
      },
      end: () => {
        clearTimeout(linger);
        if (!exchange.over) this.resume(new Failure('broken', 'The server ended its stream with no answer.'));
      },
    });
  }

  /** Asks for the rest of the answer. The request was taken, so nothing that goes wrong here may read as "not sent". */
  resume(broken: Failure): void {
    const { exchange } = this;
    if (exchange.over || this.#lastEventId === undefined) {
      exchange.end(broken);
      return;
    }
    const rest: HttpRequest = {
      method: 'GET',
      headers: ['accept', 'text/event-stream', ...this.sessionHeaders, 'last-event-id', this.#lastEventId],
      exchange: { over: false, sent: false },
      read: (headers) => {
        if (!isEventStream(headers)) throw broken;
        return this.read();
      },
      fail: (failure) => exchange.end(failure.kind === 'too-large' ? failure : broken),
    };
    const retry = setTimeout(() => this.endpoint.request(rest), this.#retryMs).unref();
    exchange.abort = () => {
      clearTimeout(retry);
      rest.exchange.over = true;
      rest.exchange.abort?.();
    };
  }
}
