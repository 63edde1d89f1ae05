import { randomBytes } from 'node:crypto';
import {
  auth,
  computeScopeUnion,
  exchangeAuthorization,
  isHttpsUrl,
  type OAuthClientProvider,
  OAuthError,
  validateAuthorizationResponseIssuer,
} from '@modelcontextprotocol/client';
import { Fault } from '@/lib/policy/fault';
import { clientMetadata } from './client-metadata';
import { explainOAuthError } from './oauth-cause';
import type { Authority, StoredSignIn } from './stored-sign-in';
import type { Tokens } from './tokens';

const pendingMs = 10 * 60_000;

/** Discovers and registers afresh each time, so a server that moved or forgot its clients needs no repair. */
async function prepare(tokens: Tokens, stored: StoredSignIn, state: string) {
  const { redirectUrl, clientMetadataUrl } = tokens.options;
  const registered = tokens.transport.oauth;
  const found: Partial<Authority & { codeVerifier: string; url: URL }> = {};
  const keep = (fields: typeof found) => void Object.assign(found, fields);
  const provider: OAuthClientProvider = {
    redirectUrl,
    clientMetadataUrl: isHttpsUrl(clientMetadataUrl) ? clientMetadataUrl : undefined,
    clientMetadata: clientMetadata(redirectUrl),
    state: () => state,
    tokens: () => undefined,
    saveTokens() {},
    clientInformation(context) {
      if (!registered) return undefined;
      const issuer = stored.issuer ?? context?.issuer;
      keep({ client: { client_id: registered.clientId, client_secret: registered.clientSecret || undefined, issuer } });
      return found.client;
    },
    // Without this method, the SDK refuses another issuer instead of registering with it.
    saveClientInformation: registered ? undefined : (client) => keep({ client }),
    saveDiscoveryState: (discovery) => keep({ discovery }),
    saveResourceUrl: (resource) => keep({ resource }),
    saveCodeVerifier: (codeVerifier) => keep({ codeVerifier }),
    codeVerifier: () => found.codeVerifier ?? '',
    redirectToAuthorization: (url) => keep({ url, scope: url.searchParams.get('scope') ?? undefined }),
  };
  const { challenge, missingScope } = tokens;
  // Asked for once, so that a scope which cannot be had does not spoil every later sign-in.
  tokens.missingScope = undefined;
  const stepsUp = missingScope !== undefined || challenge.error === 'insufficient_scope';
  const granted = stored.active?.tokens.scope ?? stored.active?.scope;
  const known = stored.active?.discovery.resourceMetadataUrl;
  await auth(provider, {
    serverUrl: tokens.serverUrl,
    resourceMetadataUrl: challenge.resourceMetadataUrl ?? (known ? new URL(known) : undefined),
    // The owner's choice of scope stands, until the server says that it is not enough.
    scope: stepsUp
      ? computeScopeUnion(registered?.scope, granted, missingScope, challenge.scope)
      : registered?.scope || (challenge.scope ?? granted),
    fetchFn: tokens.fetch,
  });
  return found as typeof found & Authority & { codeVerifier: string; url: URL };
}

/** The address to send the owner's browser to. The current sign-in, if any, works on until the new one is finished. */
export async function beginSignIn(tokens: Tokens): Promise<URL> {
  const { store, statePrefix } = tokens.options;
  const state = [statePrefix ?? [], randomBytes(32).toString('base64url')].flat().join('.');
  const { url, ...authority } = await prepare(tokens, await tokens.read(), state).catch((error) => {
    throw new Fault('unavailable', explainOAuthError(error));
  });
  if (url.protocol !== 'https:' && url.protocol !== 'http:') {
    throw new Fault('unavailable', "The server's sign-in page is not a web address.");
  }
  const pending = { ...authority, state, expiresAt: Date.now() + pendingMs };
  await store.exclusive(async () => store.save({ ...(await tokens.read()), pending }));
  return url;
}

function redeem(tokens: Tokens, pending: NonNullable<StoredSignIn['pending']>, params: URLSearchParams) {
  const metadata = pending.discovery.authorizationServerMetadata;
  const iss = params.get('iss') ?? undefined;
  const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
  // An error is believed only from the right issuer, just as a code is.
  validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
  const authorizationCode = params.get('code');
  if (!authorizationCode) throw new OAuthError(params.get('error') ?? '', '');
  return exchangeAuthorization(pending.discovery.authorizationServerUrl, {
    metadata,
    clientInformation: pending.client,
    authorizationCode,
    iss,
    codeVerifier: pending.codeVerifier,
    redirectUri: tokens.options.redirectUrl,
    resource: pending.resource,
    fetchFn: tokens.fetch,
  });
}

/** Trades the callback's code for tokens. A `state` works once, whatever the outcome. */
export function finishSignIn(tokens: Tokens, params: URLSearchParams): Promise<void> {
  const { store } = tokens.options;
  return store.exclusive(async () => {
    const { pending, ...stored } = await tokens.read();
    if (!pending || pending.state !== params.get('state') || pending.expiresAt < Date.now()) {
      throw new Fault('invalid-input', 'This sign-in has expired or was already used. Start it again.');
    }
    await store.save(stored);
    let issued: Awaited<ReturnType<typeof redeem>>;
    try {
      issued = await redeem(tokens, pending, params);
    } catch (error) {
      throw new Fault('invalid-input', explainOAuthError(error));
    }
    const { discovery, client, resource, scope } = pending;
    const issuer = discovery.authorizationServerMetadata?.issuer ?? discovery.authorizationServerUrl;
    const active = { discovery, client, resource, scope, tokens: issued, issuedAt: Date.now() };
    await store.save({ ...stored, issuer, active });
  });
}
