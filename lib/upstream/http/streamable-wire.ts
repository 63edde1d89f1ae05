import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import type { Failure } from '@/lib/upstream/failure';
import { type Exchange, type Listening, parseJson, type Wire, type WireEvents } from '@/lib/upstream/wire';
import { AnswerStream } from './answer-stream';
import { notMcp, sessionLost } from './causes';
import type { Endpoint } from './endpoint';
import { type BodyReader, eventMessage, eventStream, wholeBody } from './readers';
import { isEventStream, type ResponseHeaders } from './response-handler';

const postHeaders = ['content-type', 'application/json', 'accept', 'application/json, text/event-stream'];

/** The protocol says 404 for an unknown session, but many servers say 400 and one of these. */
const unknownSession = /(invalid|unknown|no valid|expired) session|session( id)? (not found|expired)|not initialized/i;

function errorAnswer(body: string): JsonObject | undefined {
  const answer = parseJson(body);
  return isJsonObject(answer) && isJsonObject(answer.error) ? answer : undefined;
}

/** Streamable HTTP, in both eras: one POST a message, answered with JSON or with a stream of events. */
export class StreamableWire implements Wire {
  readonly type = 'http';
  #sessionHeaders: string[] = [];
  #hasSession = false;
  #hasListened = false;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly events: WireEvents,
  ) {}

  setProtocolVersion(version: string): void {
    this.#sessionHeaders.push('mcp-protocol-version', version);
  }

  send(body: string, exchange: Exchange): void {
    const stream = new AnswerStream(this.endpoint, this.#sessionHeaders, exchange, this.events);
    this.endpoint.request({
      method: 'POST',
      headers: postHeaders.concat(this.#sessionHeaders, exchange.headers ?? []),
      body,
      exchange,
      read: (headers) => this.#read(headers, exchange, stream),
      fail: (failure) => (failure.kind === 'broken' ? stream.resume(failure) : this.#refused(failure, exchange)),
    });
  }

  #read(headers: ResponseHeaders, exchange: Exchange, stream: AnswerStream): BodyReader {
    const sessionId = headers['mcp-session-id'];
    // A 2026-07-28 message, known by its own headers, opens no session.
    if (typeof sessionId === 'string' && !this.#hasSession && !exchange.headers) {
      this.#hasSession = true;
      this.#sessionHeaders.push('mcp-session-id', sessionId);
    }
    if (exchange.id === undefined) {
      exchange.end();
      return wholeBody(() => {});
    }
    if (isEventStream(headers)) return stream.read();
    return wholeBody((text) => {
      this.events.message(parseJson(text));
      if (!exchange.over) exchange.end(notMcp());
    });
  }

  #refused(failure: Failure, exchange: Exchange): void {
    const { status, body = '' } = failure.http ?? {};
    const isSessionLost = this.#hasSession && (status === 404 || (status === 400 && unknownSession.test(body)));
    // A 2026-07-28 server gives its JSON-RPC errors an HTTP status too.
    const answer = isSessionLost || status === 403 ? undefined : errorAnswer(body);
    if (answer && (answer.id === exchange.id || status === 400)) this.events.message({ ...answer, id: exchange.id });
    exchange.end(isSessionLost ? sessionLost() : failure);
  }

  listen(): Promise<Listening | undefined> {
    return new Promise((opened, failed) => {
      const { promise: ended, resolve: end } = Promise.withResolvers<void>();
      this.endpoint.request({
        method: 'GET',
        headers: ['accept', 'text/event-stream', ...this.#sessionHeaders],
        exchange: { over: false, sent: false },
        read: (headers) => {
          if (!isEventStream(headers)) throw notMcp();
          this.#hasListened = true;
          opened({ ended });
          return eventStream({
            event: (event) => this.events.message(eventMessage(event)),
            end,
          });
        },
        fail: (failure) => {
          end();
          const offersNone = !this.#hasListened && failure.http && failure.http.status < 500;
          if (offersNone) opened(undefined);
          else failed(failure);
        },
      });
    });
  }

  async close(): Promise<void> {
    if (this.#hasSession) {
      // Lets the server free the session, without waiting long on one that is gone.
      await new Promise<unknown>((done) => {
        setTimeout(done, 1000).unref();
        const exchange = { over: false, sent: false };
        this.endpoint.request({
          method: 'DELETE',
          headers: this.#sessionHeaders,
          exchange,
          read: () => wholeBody(done),
          fail: done,
        });
      });
    }
    await this.endpoint.close();
  }
}
