import { createInterface } from 'node:readline';
import { Fault } from '@/lib/policy/fault';
import { isJsonObject } from '@/lib/policy/json';
import { listen } from './listen';
import { messagesOf } from './request';
import { createSession, isKeyRefusal, type Line, ownVersion, readLine } from './session';

const cancelWaitMs = 200;
const lostAnswer =
  'The connection to Gatehouse ended before the answer came, so it is unknown whether the call ran. Check before repeating it.';

function endpoint(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Fault('invalid-input', 'The bridge needs Gatehouse’s address, such as http://127.0.0.1:7878/mcp.');
  }
  if (url.pathname === '/') url.pathname = '/mcp';
  return url;
}

function agentKey(given = ''): string {
  const key = given.trim().replace(/^Bearer /, '');
  if (!key) throw new Fault('invalid-input', 'Set GATEHOUSE_AGENT_KEY to an agent’s key. The Agents page makes one.');
  if (!/^[!-~]+$/.test(key))
    throw new Fault('invalid-input', 'GATEHOUSE_AGENT_KEY holds characters that no key has. Copy it again.');
  return key;
}

const write = (text: string) => void process.stdout.write(`${text.replace(/[\r\n]/g, '')}\n`);
const writeError = (id: unknown, code: number, message: string) =>
  write(JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } }));

/** Relays a client on stdio to Gatehouse until the client leaves. Rejects when Gatehouse refuses the key. */
export async function runBridge(address: string, key: string | undefined): Promise<void> {
  const closing = new AbortController();
  const session = createSession(endpoint(address), agentKey(key), closing.signal);
  const open = new Map<AbortController, { line: Line; done: Promise<void> }>();
  let handshake: Promise<unknown> = Promise.resolve();
  let refusal: Fault | undefined;

  async function relay(line: Line, signal: AbortSignal): Promise<void> {
    await handshake;
    if (line.method === 'subscriptions/listen') return listen({ session, request: line, signal, write });
    const response = await session.open(line, signal);
    let answered = line.id === undefined || line.method === undefined;
    for await (const text of messagesOf(response)) {
      const reply = readLine(text);
      if (!reply || (answered && !reply.method)) continue;
      if (line.method === 'initialize' && isJsonObject(reply.result))
        session.agreeOn(String(reply.result.protocolVersion));
      answered ||= !reply.method;
      // A refusal that came before the body was read has no id, and the client would wait for ever.
      write(
        reply.error && reply.id !== line.id
          ? JSON.stringify({ jsonrpc: '2.0', id: line.id, error: reply.error })
          : text,
      );
    }
    if (line.method === 'notifications/initialized') void listen({ session, signal: closing.signal, write });
    if (answered) return;
    if (response.statusCode === 200 && line.method === 'tools/call') throw new Fault('unavailable', lostAnswer);
    throw new Fault(
      'unavailable',
      `Gatehouse’s address answered with HTTP ${response.statusCode} and no MCP message. Check that it ends in /mcp.`,
    );
  }

  function fail(line: Line, error: unknown): void {
    const message = error instanceof Fault ? error.message : lostAnswer;
    if (line.id !== undefined && line.method) writeError(line.id, -32603, message);
    if (isKeyRefusal(error)) {
      refusal = error;
      closing.abort();
    } else console.error(message);
  }

  /** From 2026-07-28 on, closing the stream is the cancel. Before that it takes the notification to stop a running call. */
  function cancel(request: AbortController, call: Line, notification: Line): void {
    open.delete(request);
    const told = ownVersion(call) ? undefined : session.open(notification, AbortSignal.timeout(cancelWaitMs), false);
    void Promise.resolve(told)
      .then(
        (response) => response?.resume(),
        () => {},
      )
      .finally(() => request.abort());
  }

  const input = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal: closing.signal });
  process.stdout.on('error', () => closing.abort());
  for await (const text of input) {
    const line = readLine(text);
    if (!line) {
      if (text.trim()) writeError(null, -32700, 'Each line must be one JSON-RPC message.');
      continue;
    }
    if (line.method === 'notifications/cancelled') {
      for (const [request, waiting] of open)
        if (waiting.line.id === line.params.requestId) cancel(request, waiting.line, line);
      continue;
    }
    const request = new AbortController();
    const done = relay(line, request.signal)
      .catch((error) => (open.has(request) && !request.signal.aborted ? fail(line, error) : undefined))
      .finally(() => open.delete(request));
    open.set(request, { line, done });
    if (line.method === 'initialize') handshake = done;
  }

  // A held call must not run for a client that has gone. Other requests get their answers first.
  closing.abort();
  process.stdin.destroy();
  for (const [request, { line }] of open)
    if (line.method === 'tools/call' || line.method === 'subscriptions/listen') request.abort();
  await Promise.all([...open.values()].map(({ done }) => done));
  if (refusal) throw refusal;
}
