import { request as httpRequest, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { Fault } from '@/lib/policy/fault';

const restartWaitMs = 30_000;
const retryMs = 250;
const notReady = 'not ready';

export interface Exchange {
  url: URL;
  headers: OutgoingHttpHeaders;
  /** Without one it is a GET. */
  body?: string;
  signal: AbortSignal;
  /** Gatehouse has answered before, so a refused connection is likely a restart. */
  wasUp: boolean;
  /** Whether anyone would still wait for it. */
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

/** The answer, or why Gatehouse provably did not take the request. Rejects when it may have. */
async function attempt(exchange: Exchange): Promise<IncomingMessage | string> {
  try {
    const response = await once(exchange);
    if (response.statusCode !== 503 || !response.headers['retry-after']) return response;
    response.resume();
    return notReady;
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    if (!notConnected.test(code)) throw error;
    return code;
  }
}

/** Sends one request, and again only while a Gatehouse that is starting or restarting has not taken it. */
export async function send(exchange: Exchange): Promise<IncomingMessage> {
  const deadline = Date.now() + restartWaitMs;
  for (;;) {
    const outcome = await attempt(exchange);
    if (typeof outcome !== 'string') return outcome;
    const passing = outcome === notReady || (outcome === 'ECONNREFUSED' && exchange.wasUp);
    if (!passing || !exchange.patient() || Date.now() > deadline) {
      throw new Fault(
        'unavailable',
        `Gatehouse cannot be reached at ${exchange.url.origin} (${outcome}), so nothing was sent. Check that it is running.`,
      );
    }
    await sleep(retryMs, undefined, { signal: exchange.signal });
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
