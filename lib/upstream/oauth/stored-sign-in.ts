import type { OAuthClientInformationMixed, OAuthDiscoveryState, OAuthTokens } from '@modelcontextprotocol/client';
import type { JsonObject } from '@/lib/policy/json';

/** Who issues the tokens, to which client, and for which server. Fixed when a sign-in begins. */
export interface Authority {
  discovery: OAuthDiscoveryState;
  client: OAuthClientInformationMixed;
  resource?: string;
  scope?: string;
}

/** What an `OAuthStore` holds. */
export type StoredSignIn = {
  /** A digest of the address and client that all of this belongs to, so that an edit never sends a token elsewhere. */
  binding: string;
  /** The only authorization server that may see a pre-registered client's secret. */
  issuer?: string;
  active?: Authority & { tokens: OAuthTokens; issuedAt: number };
  pending?: Authority & { state: string; codeVerifier: string; expiresAt: number };
};

/** The exact credentials in a stored sign-in, for the screens to redact. */
export function oauthSecrets(stored: JsonObject | undefined): string[] {
  const { active, pending } = (stored ?? {}) as Partial<StoredSignIn>;
  const { access_token, refresh_token, id_token } = active?.tokens ?? {};
  const secrets = [access_token, refresh_token, id_token, active?.client.client_secret, pending?.client.client_secret];
  return secrets.filter((secret) => secret !== undefined);
}
