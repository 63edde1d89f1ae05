import type { Dispatcher } from 'undici';
import { Failure, withdrawn } from '@/lib/upstream/failure';
import type { Exchange } from '@/lib/upstream/wire';
import { explainNetworkError } from './causes';
import { type BodyReader, wholeBody } from './readers';

export type ResponseHeaders = Record<string, string | string[] | undefined>;

export interface HttpRequest {
  method: 'GET' | 'POST' | 'DELETE';
  /** The endpoint's own address unless given. */
  url?: URL;
  headers: string[];
  body?: string;
  exchange: Pick<Exchange, 'over' | 'sent' | 'abort' | 'mayResend'>;
  /** Called for a 2xx answer. It may throw a `Failure`. */
  read(headers: ResponseHeaders): BodyReader;
  fail(failure: Failure): void;
}

export interface Refusal {
  status: number;
  headers: ResponseHeaders;
  body: string;
}

export const isEventStream = (headers: ResponseHeaders): boolean =>
  /^text\/event-stream/i.test(String(headers['content-type']));

/** Takes one response from undici with no stream or promise in between, and knows whether the request ever left. */
export class ResponseHandler implements Dispatcher.DispatchHandler {
  #reader: BodyReader | undefined;
  #hasLeft = false;

  constructor(
    private readonly request: HttpRequest,
    private readonly url: URL,
    /** Called as soon as a 2xx answer starts, or with the whole of any other. */
    private readonly answered: (refusal?: Refusal) => void,
  ) {}

  onRequestStart(controller: Dispatcher.DispatchController): void {
    const { exchange } = this.request;
    if (exchange.over) controller.abort(withdrawn);
    else {
      this.#hasLeft = exchange.sent = true;
      exchange.abort = () => controller.abort(withdrawn);
    }
  }

  onResponseStart(controller: Dispatcher.DispatchController, status: number, headers: ResponseHeaders): void {
    if (status < 200) return;
    if (status >= 300) {
      this.#reader = wholeBody((body) => this.answered({ status, headers, body }));
      return;
    }
    this.answered();
    try {
      this.#reader = this.request.read(headers);
    } catch (error) {
      controller.abort(error as Error);
    }
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    try {
      this.#reader?.data(chunk);
    } catch (error) {
      controller.abort(error as Error);
    }
  }

  onResponseEnd(controller: Dispatcher.DispatchController): void {
    try {
      this.#reader?.end();
    } catch (error) {
      this.onResponseError(controller, error as Error);
    }
  }

  onResponseError(_controller: Dispatcher.DispatchController, error: Error): void {
    const kind = this.#hasLeft ? 'broken' : 'unreachable';
    this.request.fail(error instanceof Failure ? error : new Failure(kind, explainNetworkError(error, this.url.host)));
  }
}
