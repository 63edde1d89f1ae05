import { STATUS_CODES } from 'node:http';
import { Fault } from '@/lib/policy/fault';
import { errorCode, Failure } from '@/lib/upstream/failure';

/** Only the host is ever named: a path or a query may hold a key. */
export function explainNetworkError(error: unknown, host: string): string {
  if (error instanceof Fault) return error.message;
  const code = errorCode(error) ?? 'no answer';
  if (code === 'ECONNREFUSED')
    return `Nothing accepts connections at ${host}: check the address, and that the server runs.`;
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return `The host ${host} was not found: check its spelling.`;
  if (code === 'UND_ERR_INVALID_ARG') return 'A header holds a name or a character that HTTP does not allow.';
  if (/CERT|SIGNATURE|ISSUER/.test(code)) return `The TLS certificate of ${host} is not trusted (${code}).`;
  if (/^ERR_SSL|^EPROTO$/.test(code))
    return `${host} does not speak TLS: check whether its address starts with http://.`;
  return `The connection to ${host} failed (${code}).`;
}

const advice = new Map([
  [401, 'it needs credentials, or does not accept those it was given'],
  [403, 'it does not allow access with these credentials'],
  [404, "check the address's path, which often ends in /mcp"],
  [405, "check the address's path and the connection's type"],
]);

export function explainStatus(status: number): string {
  const answered = `The server answered HTTP ${status} (${STATUS_CODES[status] ?? 'unknown status'})`;
  return advice.has(status) ? `${answered}: ${advice.get(status)}.` : `${answered}.`;
}

export const notMcp = (): Failure =>
  new Failure('unusable', 'The address answers with something that is not MCP: check its path.', {
    status: 200,
    body: '',
  });

export const sessionLost = (): Failure =>
  new Failure('session-lost', 'The server does not keep the session it opened.');
