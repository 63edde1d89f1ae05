import type { ServerResponse } from 'node:http';

const keepAliveMs = 15_000;

/** Turns a response into server-sent events, with its headers sent at once. Returns the way to send one. */
export function openEventStream(response: ServerResponse, retryMs?: number): (data: string) => void {
  response.writeHead(200, {
    'content-type': 'text/event-stream',
    'cache-control': 'no-cache, no-transform',
    'x-accel-buffering': 'no',
  });
  const write = (text: string) => response.writableEnded || response.write(text);
  write(retryMs ? `retry: ${retryMs}\n\n` : ': open\n\n');
  const timer = setInterval(write, keepAliveMs, ': keep-alive\n\n').unref();
  if (response.destroyed) clearInterval(timer);
  else response.once('close', () => clearInterval(timer));
  return (data) => write(`data: ${data}\n\n`);
}
