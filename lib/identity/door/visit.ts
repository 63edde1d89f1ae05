import type { z } from 'zod';
import { type Allowance, countAttempt } from '@/lib/identity/attempts';
import { type Auth, type AuthOptions, authPath, clientAddressHeader } from '@/lib/identity/auth';
import { ownOrigins } from '@/lib/identity/origins';
import { describeIssues } from '@/lib/policy/describe-issues';
import { Fault } from '@/lib/policy/fault';

/** One request at the door, with its body already read. */
export interface Visit extends AuthOptions {
  auth: Auth;
  method: string;
  url: URL;
  headers: Headers;
  body: string;
}

export type Route = (visit: Visit) => Promise<Response>;

/** Keyed by method and path. */
export type Routes = Record<`${'GET' | 'POST' | 'OPTIONS'} /${string}`, Route>;

/** Hands the visit to better-auth as it came. */
export const forward: Route = ({ auth, url, method, headers, body }) =>
  auth.handler(new Request(url, { method, headers, body: method === 'POST' ? body : undefined }));

/** Hands better-auth a JSON request of our own making, with the visitor's cookies. */
export function forwardAs(visit: Visit, path: string, body: object): Promise<Response> {
  const headers = new Headers(visit.headers);
  headers.set('content-type', 'application/json');
  headers.set('origin', headers.get('origin') ?? visit.url.origin);
  const url = new URL(authPath + path, visit.url);
  return forward({ ...visit, method: 'POST', url, headers, body: JSON.stringify(body) });
}

/** The JSON body of a request from one of the console's own pages, or from a script. */
export function readForm<Schema extends z.ZodType>(visit: Visit, schema: Schema): z.output<Schema> {
  const origin = visit.headers.get('origin');
  if (origin !== null && !ownOrigins(visit.publicUrl, visit.headers).includes(origin)) {
    throw new Fault('forbidden', 'This request came from another site.');
  }
  const parsed = schema.safeParse(readJson(visit));
  if (parsed.success) return parsed.data;
  throw new Fault('invalid-input', describeIssues(parsed.error));
}

function readJson({ body }: Visit): unknown {
  try {
    return JSON.parse(body);
  } catch (cause) {
    throw new Fault('invalid-input', 'The body must be JSON.', { cause });
  }
}

/** The server sets this header to the peer's address, over anything that the client sent. */
export const addressOf = (visit: Visit): string => visit.headers.get(clientAddressHeader) ?? 'unknown';

/** Runs something that checks a password or a code. Only failures use up the allowances. */
export async function limitGuesses(visit: Visit, allowances: Allowance[], guess: () => Promise<Response>) {
  const giveBack = await countAttempt(visit.db, [{ key: `guess from ${addressOf(visit)}`, max: 100 }, ...allowances]);
  const response = await guess();
  if (response.ok) await giveBack();
  return response;
}
