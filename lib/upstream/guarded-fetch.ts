import { fetch, type RequestInit as UndiciInit } from 'undici';
import { Fault } from '@/lib/policy/fault';
import { guardedDispatcher } from './guarded-dispatcher';

export type GuardedFetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/**
 * A `fetch` for small exchanges, under the address policy. Only `ownHost`, a hostname that an owner typed, may be
 * private. A redirect is returned and never followed. A refused address rejects with a `Fault`.
 */
export function createGuardedFetch(options: { ownHost?: string; timeoutMs?: number } = {}): GuardedFetch {
  const { ownHost, timeoutMs = 15_000 } = options;
  // With no keep-alive, nothing is left open for the caller to close.
  const dispatcher = guardedDispatcher({ ownHost, maxResponseSize: 1024 * 1024, pipelining: 0 });
  return async (url, init = {}) => {
    const signal = init.signal ?? AbortSignal.timeout(timeoutMs);
    const headers = { ...Object.fromEntries(new Headers(init.headers)), 'accept-encoding': 'identity' };
    try {
      const answer = await fetch(url, { ...(init as UndiciInit), headers, signal, dispatcher, redirect: 'manual' });
      // Callers test `instanceof Response`, which undici's own class fails.
      const body = answer.body as ReadableStream | null;
      return new Response(body, { status: answer.status, headers: [...answer.headers] });
    } catch (error) {
      throw error instanceof Error && error.cause instanceof Fault ? error.cause : error;
    }
  };
}
