import { Failure } from '@/lib/upstream/failure';
import type { Exchange, Wire, WireEvents } from '@/lib/upstream/wire';
import { notMcp, sessionLost } from './causes';
import type { Endpoint } from './endpoint';
import { eventMessage, eventStream, wholeBody } from './readers';
import { isEventStream } from './response-handler';

/** The 2024 transport: one stream carries every answer, and its first event says where to post messages. */
export function openSseWire(endpoint: Endpoint, events: WireEvents): Wire {
  const headers = ['content-type', 'application/json'];
  const early: [string, Exchange][] = [];
  let url: URL | undefined;

  function send(body: string, exchange: Exchange): void {
    if (!url) {
      early.push([body, exchange]);
      return;
    }
    endpoint.request({
      method: 'POST',
      url,
      headers,
      body,
      exchange,
      read: () => wholeBody(() => exchange.id === undefined && exchange.end()),
      fail: (failure) => exchange.end(failure.http?.status === 404 ? sessionLost() : failure),
    });
  }

  function postTo(address: string): void {
    const named = URL.canParse(address, endpoint.url.href) ? new URL(address, endpoint.url) : undefined;
    if (named?.origin !== endpoint.url.origin) {
      throw new Failure(
        'unreachable',
        'The server wants its messages sent to another origin, which Gatehouse refuses.',
      );
    }
    url = named;
    for (const [body, exchange] of early.splice(0)) send(body, exchange);
  }

  endpoint.request({
    method: 'GET',
    headers: ['accept', 'text/event-stream'],
    exchange: { over: false, sent: false },
    read(responseHeaders) {
      if (!isEventStream(responseHeaders)) throw notMcp();
      return eventStream({
        event(event) {
          if (event.event === 'endpoint') postTo(event.data);
          else events.message(eventMessage(event));
        },
        end: () => events.closed(new Failure('broken', 'The server ended its event stream.')),
      });
    },
    // undici rejects a bad header at once, before anyone holds this wire.
    fail: (failure) => queueMicrotask(() => events.closed(failure)),
  });

  return {
    type: 'sse',
    send,
    setProtocolVersion: (version) => void headers.push('mcp-protocol-version', version),
    explainSilence: () => (url ? undefined : 'The server never said where to send messages: try the type "http".'),
    close: () => endpoint.close(),
  };
}
