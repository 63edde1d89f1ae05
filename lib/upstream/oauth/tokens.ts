import { createHash } from 'node:crypto';
import {
  computeScopeUnion,
  discoverOAuthServerInfo,
  OAuthError,
  OAuthErrorCode,
  refreshAuthorization,
} from '@modelcontextprotocol/client';
import type { OAuthOptions, UpstreamOptions } from '@/lib/upstream/contract';
import { Failure, lacksScope } from '@/lib/upstream/failure';
import { createGuardedFetch, type GuardedFetch } from '@/lib/upstream/guarded-fetch';
import { explainStatus } from '@/lib/upstream/http/causes';
import { ownerHeaders, type RemoteTransport } from '@/lib/upstream/http/owner-headers';
import type { Challenge } from './challenge';
import { explainOAuthError } from './oauth-cause';
import type { StoredSignIn } from './stored-sign-in';

const passingErrors = new Set<string>([
  OAuthErrorCode.ServerError,
  OAuthErrorCode.TemporarilyUnavailable,
  OAuthErrorCode.TooManyRequests,
]);

const lapsed = () => new Failure('needs-sign-in', 'The sign-in to this server has lapsed: sign in again.');

/** One connection's OAuth tokens. The store is the truth, and other instances share it. */
export class Tokens {
  accessToken: string | undefined;
  /** The server's last refusal. */
  challenge: Challenge = {};
  /** What tools have demanded since the last sign-in began. It outlasts the refusals of expired tokens. */
  missingScope: string | undefined;
  renewal: Promise<void> | undefined;
  /** The server's address without its query, which may hold a key. */
  readonly serverUrl: URL;
  readonly fetch: GuardedFetch;
  readonly #binding: string;

  constructor(
    readonly transport: RemoteTransport,
    readonly options: OAuthOptions,
  ) {
    const { origin, pathname, hostname } = new URL(transport.url);
    this.serverUrl = new URL(origin + pathname);
    this.fetch = createGuardedFetch({ ownHost: hostname });
    this.#binding = createHash('sha256')
      .update(`${transport.url} ${transport.oauth?.clientId ?? ''}`)
      .digest('hex');
  }

  async read(): Promise<StoredSignIn> {
    const stored = await this.options.store.load();
    return stored?.binding === this.#binding ? (stored as StoredSignIn) : { binding: this.#binding };
  }

  /** Takes up the stored access token, and says whether it is a new one. */
  async load(): Promise<boolean> {
    const before = this.accessToken;
    this.accessToken = (await this.read()).active?.tokens.access_token;
    return this.accessToken !== undefined && this.accessToken !== before;
  }

  lacksScope(challenge: Challenge): Failure {
    this.challenge = challenge;
    this.missingScope = computeScopeUnion(this.missingScope, challenge.scope);
    return lacksScope;
  }

  /** Replaces a token that the server refused. Resolves when there is another to try; else throws a `Failure`. */
  async renew(refused: string | undefined, challenge: Challenge): Promise<void> {
    this.challenge = challenge;
    if (this.accessToken !== refused && this.accessToken !== undefined) return;
    this.renewal ??= this.#replace(refused).finally(() => {
      this.renewal = undefined;
    });
    return this.renewal;
  }

  async #replace(refused: string | undefined): Promise<void> {
    try {
      if (await this.options.store.exclusive(() => this.#refresh(refused))) return;
    } catch (error) {
      throw error instanceof Failure
        ? error
        : new Failure('unreachable', 'The stored sign-in could not be read or saved.');
    }
    throw refused === undefined ? await this.#explainRefusal() : lapsed();
  }

  /** A refresh token works once, so this runs under the store's lock, and first looks whether another holder used it. */
  async #refresh(refused: string | undefined): Promise<boolean> {
    const stored = await this.read();
    const { active } = stored;
    this.accessToken = active?.tokens.access_token;
    const hasExpired = Date.now() >= (active?.issuedAt ?? 0) + (active?.tokens.expires_in ?? Infinity) * 1000;
    if (active && this.accessToken !== refused && !hasExpired) return true;
    if (!active?.tokens.refresh_token) return false;

    const { discovery, client, resource } = active;
    const tokens = await refreshAuthorization(discovery.authorizationServerUrl, {
      metadata: discovery.authorizationServerMetadata,
      clientInformation: { ...client, ...this.#configuredSecret },
      refreshToken: active.tokens.refresh_token,
      resource,
      fetchFn: this.fetch,
    }).catch((error) => {
      // An outage of the authorization server must not cost the sign-in.
      if (error instanceof OAuthError && !passingErrors.has(error.code)) return undefined;
      throw new Failure('unreachable', `The token could not be refreshed. ${explainOAuthError(error)}`);
    });
    await this.options.store.save({ ...stored, active: tokens && { ...active, tokens, issuedAt: Date.now() } });
    this.accessToken = tokens?.access_token;
    return tokens !== undefined;
  }

  /** The owner may have replaced the client's secret since the sign-in. */
  get #configuredSecret(): { client_secret?: string } {
    const secret = this.transport.oauth?.clientSecret;
    return secret ? { client_secret: secret } : {};
  }

  /** A 401 asks for a sign-in only where there is one to be had. Elsewhere it asks for a key. */
  async #explainRefusal(): Promise<Failure> {
    const found = () => discoverOAuthServerInfo(this.serverUrl, { fetchFn: this.fetch }).catch(() => undefined);
    const offersOAuth =
      this.transport.oauth ?? this.challenge.resourceMetadataUrl ?? (await found())?.authorizationServerMetadata;
    if (!offersOAuth) return new Failure('unreachable', explainStatus(401));
    return (await this.read().catch(() => undefined))?.issuer
      ? lapsed()
      : new Failure('needs-sign-in', 'The server asks you to sign in.');
  }
}

/** OAuth applies to a remote server, unless the owner gave it another authorization. */
export function tokensFor({ transport, oauth }: UpstreamOptions): Tokens | undefined {
  if (!oauth || transport.type === 'stdio' || ownerHeaders(transport).has('authorization')) return undefined;
  return new Tokens(transport, oauth);
}
