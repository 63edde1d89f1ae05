import { setTimeout as sleep } from 'node:timers/promises';
import { messagesOf } from './request';
import { isKeyRefusal, type Line, readLine, type Session } from './session';

const reconnectMs = 1000;

interface Listening {
  session: Session;
  /** The client's `subscriptions/listen`; clients of the 2025 revisions listen without asking. */
  request?: Line;
  signal: AbortSignal;
  write(text: string): void;
}

/** Keeps the stream of notifications open across restarts, so that the client sees one that never ends. */
export async function listen({ session, request, signal, write }: Listening): Promise<void> {
  const wanted = request?.params.notifications;
  const hearsTools = !request || (wanted instanceof Object && 'toolsListChanged' in wanted && wanted.toolsListChanged);
  const params = request && { _meta: { 'io.modelcontextprotocol/subscriptionId': request.id } };
  let opened = 0;

  /** Whether it is worth opening again. */
  async function relay(): Promise<boolean> {
    const response = await session.open(request, signal);
    const status = response.statusCode ?? 500;
    const again = status === 200 && opened++ > 0;
    // The list may have changed while nobody was listening.
    if (again && hearsTools)
      write(JSON.stringify({ jsonrpc: '2.0', method: 'notifications/tools/list_changed', params }));
    for await (const text of messagesOf(response)) {
      const line = readLine(text);
      if (line?.error && status < 500) {
        if (request) write(JSON.stringify({ jsonrpc: '2.0', id: request.id, error: line.error }));
        return false;
      }
      if (line?.method && !(again && line.method === 'notifications/subscriptions/acknowledged')) write(text);
    }
    return status === 200 || status >= 500;
  }

  while (!signal.aborted && (await relay().catch((error) => !isKeyRefusal(error)))) {
    await sleep(reconnectMs, undefined, { signal }).catch(() => {});
  }
}
