import { AsyncLocalStorage } from 'node:async_hooks';
import { cimd } from '@better-auth/cimd';
import { oauthProvider } from '@better-auth/oauth-provider';
import type { Database } from '@/lib/db/database';
import { hashKey, keyPrefixes } from '@/lib/identity/keys';
import { createGuardedFetch } from '@/lib/upstream/guarded-fetch';
import { mcpResources } from './resources';

/** What a client may do is its agent's to say, so every grant carries the same scopes. */
export const scopes = ['mcp', 'offline_access'];

/** Set while an owner is being asked; `agentId` is the agent that their consent creates. */
export const consenting = new AsyncLocalStorage<{ agentId?: string }>();

export function oauthPlugins(db: Database, publicUrl: string) {
  const fetchGuarded = createGuardedFetch();
  return [
    oauthProvider({
      loginPage: '/consent',
      consentPage: '/consent',
      postLogin: {
        page: '/consent',
        shouldRedirect: () => false,
        consentReferenceId: () => consenting.getStore()?.agentId,
      },
      scopes,
      grantTypes: ['authorization_code', 'refresh_token'],
      resources: mcpResources(publicUrl).map((identifier) => ({ identifier, allowedScopes: scopes })),
      enforcePerClientResources: false,
      disableJwtPlugin: true,
      storeTokens: { hash: hashKey },
      prefix: { opaqueAccessToken: keyPrefixes.access, refreshToken: keyPrefixes.refresh },
      refreshTokenExpiresIn: 90 * 24 * 3600,
      refreshTokenReuseInterval: 60,
      allowDynamicClientRegistration: true,
      allowUnauthenticatedClientRegistration: true,
      clientRegistrationDefaultApplicationType: 'infer',
    }),
    cimd({
      metadataProfile: 'mcp-2026-07-28',
      fetchClientMetadataResource: (url, init) => fetchGuarded(url instanceof Request ? url.url : url, init),
      // One consent reads the document several times in a row.
      metadataFetchPolicy: { minimumFetchInterval: 0 },
      // A stranger cannot make Gatehouse fetch an address: only an owner's visit introduces one.
      isMetadataDocumentUrlAllowed: async (clientId) =>
        consenting.getStore() !== undefined || (await db.prisma.oauthClient.count({ where: { clientId } })) > 0,
    }),
  ];
}
