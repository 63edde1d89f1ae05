import type { BetterAuthPlugin } from 'better-auth';
import {
  authorizationCodeRequest,
  createAuthorizationURL,
  getOAuth2Tokens,
  type OAuthProvider,
  parseStringBoolean,
  verifyJwsAccessToken as verifyJws,
} from 'better-auth/oauth2';
import { z } from 'zod';
import { discoverProvider } from '@/lib/identity/discover-provider';
import { emailSchema, nameSchema } from '@/lib/identity/fields';
import { linkProviderUser, type Provider, providerId } from '@/lib/identity/single-sign-on';
import type { Visit } from './visit';

const profileSchema = z.object({
  sub: z.string().regex(/^[ -~]{1,255}$/),
  email: emailSchema,
  name: nameSchema.optional().catch(undefined),
  email_verified: z.unknown().optional(),
});

/** better-auth's generic provider cannot be given a `fetch`, and the addresses here come from a server. */
export async function providerPlugin({ db, log }: Visit, provider: Provider): Promise<BetterAuthPlugin> {
  const { document, fetchGuarded } = await discoverProvider(provider.issuer);
  const options = { clientId: provider.clientId, clientSecret: db.cipher.open(provider.sealedClientSecret) };

  async function fetchJson(url: string, init?: RequestInit) {
    const response = await fetchGuarded(url, init);
    if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
    return response.json();
  }

  async function readProfile(idToken = '', accessToken = '', nonce?: string) {
    const claims = await verifyJws(idToken, {
      jwksFetch: () => fetchJson(document.jwks_uri),
      verifyOptions: {
        issuer: document.issuer,
        audience: provider.clientId,
        algorithms: document.id_token_signing_alg_values_supported,
        requiredClaims: ['sub', 'exp', 'iat'],
        clockTolerance: 30,
      },
    });
    if (!nonce || claims.nonce !== nonce) throw new Error('the ID token belongs to another sign-in');
    if (claims.email || !document.userinfo_endpoint) return profileSchema.parse(claims);
    const headers = { authorization: `Bearer ${accessToken}` };
    const profile = profileSchema.parse(await fetchJson(document.userinfo_endpoint, { headers }));
    if (profile.sub !== claims.sub) throw new Error('the profile belongs to another user');
    return profile;
  }

  const openId: OAuthProvider<z.output<typeof profileSchema>> = {
    id: providerId,
    name: provider.label,
    issuer: document.issuer,
    requiresIdTokenNonce: true,
    options: { disableSignUp: true },
    accountSubject: ({ profile }) => profile.sub,
    createAuthorizationURL: ({ state, codeVerifier, redirectURI, idTokenNonce }) =>
      createAuthorizationURL({
        id: providerId,
        options,
        authorizationEndpoint: document.authorization_endpoint,
        scopes: ['openid', 'email', 'profile'],
        state,
        codeVerifier,
        redirectURI,
        nonce: idTokenNonce,
      }),
    async validateAuthorizationCode(grant) {
      const request = await authorizationCodeRequest({ ...grant, options });
      return getOAuth2Tokens(await fetchJson(document.token_endpoint, { method: 'POST', ...request }));
    },
    async getUserInfo({ idToken, accessToken, expectedIdTokenNonce }) {
      const profile = await readProfile(idToken, accessToken, expectedIdTokenNonce).catch((error: Error) =>
        log.warn({ cause: error.message }, 'refused a single sign-on'),
      );
      if (!profile) return null;
      const { sub: subject, email, name = email } = profile;
      const emailVerified = parseStringBoolean(profile.email_verified) ?? false;
      if (emailVerified || provider.trustEmails) {
        await db.transact((tx) => linkProviderUser(tx, { subject, email, name }));
      }
      return { user: { email, name, emailVerified }, data: profile };
    },
  };
  return { id: providerId, init: () => ({ context: { socialProviders: [openId] } }) };
}
