import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Logger } from 'pino';
import { databaseFault } from '@/lib/db/unavailable';
import { Download } from '@/lib/operations/define';
import { Fault, faultStatus } from '@/lib/policy/fault';
import { escapeControls } from '@/lib/policy/text';

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' });
  response.end(escapeControls(JSON.stringify(body ?? {})));
}

export async function sendAnswer(response: ServerResponse, answer: unknown): Promise<void> {
  if (!(answer instanceof Download)) return sendJson(response, 200, answer);
  response.writeHead(200, {
    'content-type': answer.contentType,
    'content-disposition': `attachment; filename="${answer.filename.replace(/[^\w.-]/g, '_')}"`,
    'cache-control': 'no-store',
  });
  await pipeline(printable(answer.body), response);
}

async function* printable(body: Download['body']) {
  for await (const part of body) yield typeof part === 'string' ? escapeControls(part) : part;
}

/** Only a Fault's words are shown. Anything else could hold a credential, so it goes to the log. */
export function toFault(error: unknown, log: Logger): Fault {
  if (error instanceof Fault) return error;
  log.error({ err: error }, 'a request failed');
  return (
    databaseFault(error) ??
    new Fault('internal', "Something went wrong inside Gatehouse. The server's log has the details.")
  );
}

export function sendFault(response: ServerResponse, { code, message }: Fault): void {
  if (response.headersSent) {
    // Ending it cleanly would pass a cut-off download for a whole one.
    response.destroy();
    return;
  }
  if (code === 'unauthenticated') response.setHeader('www-authenticate', 'Bearer');
  sendJson(response, faultStatus[code], { error: { code, message } });
}
