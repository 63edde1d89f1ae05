import { request as httpRequest, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { Fault } from '@/lib/policy/fault';

const restartWaitMs = 30_000;
const retryMs = 250;

export interface Exchange {
  url: URL;
  headers: OutgoingHttpHeaders;
  /** Without one it is a GET. */
  body?: string;
  signal: AbortSignal;
  /** Whether a refused connection is worth waiting out, as during a restart. */
  patient(): boolean;
}

/** Errors after which nothing can have reached Gatehouse. */
const notConnected = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH)$|CERT|SSL|^EPROTO$|SIGNATURE/;

const once = ({ url, headers, body, signal }: Exchange) =>
  new Promise<IncomingMessage>((resolve, reject) => {
    const request = url.protocol === 'https:' ? httpsRequest : httpRequest;
    request(url, { method: body === undefined ? 'GET' : 'POST', headers, signal }, resolve)
      .on('error', reject)
      .end(body);
  });

/** Sends one request. It is sent again only while nothing accepts the connection. */
export async function send(exchange: Exchange): Promise<IncomingMessage> {
  const deadline = Date.now() + restartWaitMs;
  for (;;) {
    try {
      return await once(exchange);
    } catch (error) {
      const code = error instanceof Error && 'code' in error ? String(error.code) : '';
      if (!notConnected.test(code)) throw error;
      if (code !== 'ECONNREFUSED' || !exchange.patient() || Date.now() > deadline) {
        throw new Fault(
          'unavailable',
          `Gatehouse cannot be reached at ${exchange.url.origin} (${code}), so nothing was sent. Check that it is running.`,
        );
      }
      await sleep(retryMs, undefined, { signal: exchange.signal });
    }
  }
}

/** Each message of an answer, as the text that Gatehouse wrote. */
export async function* messagesOf(response: IncomingMessage): AsyncGenerator<string> {
  if (!response.headers['content-type']?.startsWith('text/event-stream')) {
    yield await text(response);
    return;
  }
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  for await (const chunk of response.setEncoding('utf8')) {
    parser.feed(chunk);
    yield* events.splice(0);
  }
}
