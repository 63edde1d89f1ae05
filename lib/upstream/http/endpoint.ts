import type { Dispatcher } from 'undici';
import { Failure, withdrawn } from '@/lib/upstream/failure';
import { guardedDispatcher } from '@/lib/upstream/guarded-dispatcher';
import { readChallenge } from '@/lib/upstream/oauth/challenge';
import type { Tokens } from '@/lib/upstream/oauth/tokens';
import { clientInfo } from '@/lib/upstream/protocol';
import { explainStatus, sessionLost } from './causes';
import { ownerHeaders, type RemoteTransport } from './owner-headers';
import { type HttpRequest, type Refusal, ResponseHandler } from './response-handler';

const maxRedirects = 5;

/** A server's address, with the credentials that belong to it. It deals with redirects and expired tokens. */
export class Endpoint {
  /** Where the server is, after any redirects. */
  url: URL;
  #redirects = 0;
  #hasAnswered = false;
  readonly #ownOrigin: string;
  readonly #ownerHeaders: string[];
  readonly #anonymous = ['user-agent', `${clientInfo.name}/${clientInfo.version}`];
  readonly #dispatcher: Dispatcher;

  constructor(
    transport: RemoteTransport,
    private readonly tokens: Tokens | undefined,
  ) {
    this.url = new URL(transport.url);
    this.#ownOrigin = this.url.origin;
    this.#ownerHeaders = [...new Map([this.#anonymous as [string, string], ...ownerHeaders(transport)])].flat();
    // Deadlines belong to the requests, and a stream of notices may be silent for days.
    this.#dispatcher = guardedDispatcher({ ownHost: this.url.hostname, headersTimeout: 0, bodyTimeout: 0 });
  }

  request(request: HttpRequest, renewals = 0): void {
    const url = request.url ?? this.url;
    const { origin } = url;
    // Credentials go to the origin that the owner typed, and to no other.
    const isOwn = origin === this.#ownOrigin;
    const token = isOwn ? this.tokens?.accessToken : undefined;
    const headers = request.headers.concat(isOwn ? this.#ownerHeaders : this.#anonymous);
    if (token) headers.push('authorization', `Bearer ${token}`);
    const handler = new ResponseHandler(request, url, (refusal) => {
      if (!refusal) this.#hasAnswered = true;
      else
        this.#refused(request, refusal, { isOwn, token, renewals }).catch((error) =>
          request.fail(error instanceof Failure ? error : new Failure('unusable', explainStatus(refusal.status))),
        );
    });
    const { method, body } = request;
    this.#dispatcher.dispatch({ origin, path: url.pathname + url.search, method, headers, body }, handler);
  }

  async #refused(request: HttpRequest, refusal: Refusal, sent: { isOwn: boolean; token?: string; renewals: number }) {
    const { status, headers, body } = refusal;
    const { exchange } = request;
    if (status >= 300 && status < 400 && typeof headers.location === 'string') {
      this.#follow(status, headers.location);
      return this.request(request, sent.renewals);
    }
    const challenge = readChallenge(headers['www-authenticate']);
    if (status === 403 && challenge.error === 'insufficient_scope' && sent.token && this.tokens) {
      throw this.tokens.lacksScope(challenge);
    }
    if (status !== 401) throw new Failure('unusable', explainStatus(status), { status, body });

    exchange.sent = false;
    if (!sent.isOwn) {
      const cause = `The server redirects to ${this.url.origin}, which gets no credentials: use that address instead.`;
      throw new Failure('unreachable', cause);
    }
    if (!this.tokens) throw new Failure('unreachable', explainStatus(status));
    // The first renewal may only have taken up another instance's token, which can be stale too.
    if (sent.renewals === 2)
      throw new Failure('needs-sign-in', 'The server refuses even a fresh token: sign in again.');
    // Ending a session is not worth a refresh, whose result could no longer be saved during a shutdown.
    if (exchange.over || request.method === 'DELETE') throw withdrawn;
    await this.tokens.renew(sent.token, challenge);
    if (exchange.over || exchange.mayResend?.() === false) throw withdrawn;
    this.request(request, sent.renewals + 1);
  }

  #follow(status: number, location: string): void {
    // Only a handshake follows a redirect. Later, 307 and 308 say that the request was not taken and the server has moved.
    if (this.#hasAnswered) {
      throw status === 307 || status === 308 ? sessionLost() : new Failure('unusable', explainStatus(status));
    }
    const target = URL.canParse(location, this.url.href) ? new URL(location, this.url) : undefined;
    if (!target || (target.protocol !== 'https:' && target.protocol !== this.url.protocol)) {
      throw new Failure('unreachable', 'The server redirects to an address that is invalid or drops TLS.');
    }
    if (++this.#redirects > maxRedirects) throw new Failure('unreachable', 'The server redirects in a circle.');
    this.url = target;
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }
}
