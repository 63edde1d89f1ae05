import { clientAddressHeader } from '@/lib/identity/auth';
import { Fault, faultStatus } from '@/lib/policy/fault';
import type { Route, Routes, Visit } from './visit';

export const oauthError = (error: string, description: string, status = 400): Response =>
  Response.json({ error, error_description: description }, { status });

const cors = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization, content-type, mcp-protocol-version',
};

function asOauthError(error: unknown): Response {
  if (!(error instanceof Fault)) throw error;
  const code = error.code === 'rate-limited' ? 'too_many_requests' : 'invalid_request';
  return oauthError(code, error.message, faultStatus[error.code]);
}

/** A route that MCP clients call, from anywhere. It sees no cookie, so another site gains nothing by calling it. */
export function clientRoute(method: 'GET' | 'POST', path: `/${string}`, route: Route): Routes {
  return {
    [`OPTIONS ${path}`]: async () => new Response(null, { status: 204, headers: cors }),
    [`${method} ${path}`]: async (visit: Visit) => {
      const kept = ['authorization', 'content-type', 'host', clientAddressHeader];
      const headers = new Headers([...visit.headers].filter(([name]) => kept.includes(name)));
      const response = /\0|%00|\\u0000/.test(visit.body)
        ? oauthError('invalid_request', 'The request holds a NUL character.')
        : await route({ ...visit, headers }).catch(asOauthError);
      for (const [name, value] of Object.entries(cors)) response.headers.set(name, value);
      return response;
    },
  };
}
