import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { getRawBody, type RawBodyError } from 'raw-body';
import { Fault } from '@/lib/policy/fault';

/** A request's body as text and as a value. An empty body has no value. */
export async function readJson(request: IncomingMessage, limit: number): Promise<{ text: string; value: unknown }> {
  let bytes: Buffer;
  try {
    bytes = await getRawBody(request, { limit, length: request.headers['content-length'] });
  } catch (error) {
    // Reading on to the end lets the client finish writing and hear the answer.
    request.resume();
    throw (error as RawBodyError).status === 413
      ? new Fault('too-large', `The request body is larger than the limit of ${limit / 1024 / 1024} MiB.`)
      : new Fault('invalid-input', 'The request body ended early.');
  }
  if (!isUtf8(bytes)) throw new Fault('invalid-input', 'The request body is not UTF-8.');
  const text = bytes.toString();
  try {
    return { text, value: text === '' ? undefined : JSON.parse(text) };
  } catch {
    throw new Fault('invalid-input', 'The request body is not valid JSON.');
  }
}
