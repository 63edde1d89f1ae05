import type { IncomingMessage, ServerResponse } from 'node:http';
import { Fault } from '@/lib/policy/fault';

const maxBodyBytes = 64 * 1024;

export async function readBody(req: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of req.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > maxBodyBytes) throw new Fault('too-large', 'A sign-in request may be at most 64 KiB.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export async function sendResponse(req: IncomingMessage, res: ServerResponse, response: Response): Promise<void> {
  // Behind an https GATEHOUSE_URL the console can still be opened on localhost, where Safari drops a Secure cookie.
  const isPlainHttp = req.headers.origin?.startsWith('http:');
  const cookies = response.headers.getSetCookie().map((text) => (isPlainHttp ? text.replace('; Secure', '') : text));
  const body = Buffer.from(await response.arrayBuffer());
  const headers = { 'cache-control': 'no-store', ...Object.fromEntries(response.headers), 'set-cookie': cookies };
  res.writeHead(response.status, req.complete ? headers : { ...headers, connection: 'close' }).end(body);
}
