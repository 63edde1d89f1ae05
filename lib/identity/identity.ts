import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { Database } from '@/lib/db/database';
import type { Principal } from '@/lib/policy/admission/authorize';
import type { AgentView } from '@/lib/view/load-agents';
import { builtInOwner, toPrincipal } from '@/lib/view/principals';
import type { Snapshot } from '@/lib/view/snapshot';
import type { Door } from './door/door';
import { hashKey, isSameKey, keyPrefixes } from './keys';
import { createAccessTokens } from './oauth/access-tokens';
import { mcpResources, resourceAt, resourceMetadataPath } from './oauth/resources';
import { hasOwner } from './people';
import { setupLink } from './setup';
import { providerId, singleSignOnSetting } from './single-sign-on';

export interface Identity {
  /** Whose key or OAuth token this is. It waits on a query only the first time it sees an OAuth token. */
  agent(bearer: string, snapshot: Snapshot): AgentView | undefined | Promise<AgentView | undefined>;
  /** The `WWW-Authenticate` value for a request to `/mcp` under this `Host`. */
  challenge(host: string | undefined): string;
  /** By admin token when there is an `Authorization: Bearer` header, else by session cookie. */
  principal(headers: Headers, use?: 'page'): Promise<Principal | undefined>;
  /** Answers `/api/auth/*` and `/.well-known/*`. */
  handle(req: IncomingMessage, res: ServerResponse): Promise<void>;
  /** Undefined once a person is an owner. */
  setupLink(): Promise<string | undefined>;
  signInOptions(): Promise<{ hasOwner: boolean; singleSignOn: { id: string; label: string }[] }>;
}

export interface IdentityOptions {
  db: Database;
  publicUrl: string;
  adminToken?: string;
  log: Logger;
}

export async function openIdentity({ db, publicUrl, adminToken, log }: IdentityOptions): Promise<Identity> {
  const resources = mcpResources(publicUrl);
  const agentByAccessToken = createAccessTokens(db, resources);
  let opening: Promise<Door> | undefined;
  // better-auth is large, and a gateway that only serves keys never needs it.
  function door(): Promise<Door> {
    opening ??= import('./door/door')
      .then(({ openDoor }) => openDoor({ db, publicUrl, log }))
      .catch((error) => {
        opening = undefined;
        throw error;
      });
    return opening;
  }

  async function tokenPrincipal(token: string): Promise<Principal | undefined> {
    if (adminToken && isSameKey(token, adminToken)) return builtInOwner;
    const row = await db.prisma.adminToken.findUnique({ where: { keyHash: hashKey(token) } });
    return row ? toPrincipal('token', row) : undefined;
  }

  // A key is hashed once for each snapshot, rather than for each call. Only keys that are right are remembered.
  const knownKeys = new WeakMap<Snapshot, Map<string, AgentView>>();
  function agentByKey(key: string, snapshot: Snapshot): AgentView | undefined {
    const known = knownKeys.getOrInsertComputed(snapshot, () => new Map());
    const agent = known.get(key) ?? snapshot.agentsByKeyHash.get(hashKey(key));
    if (agent) known.set(key, agent);
    return agent;
  }

  return {
    agent: (bearer, snapshot) =>
      (bearer.startsWith(keyPrefixes.access) ? agentByAccessToken : agentByKey)(bearer, snapshot),
    challenge: (host) => `Bearer resource_metadata="${resourceAt(resources, host).origin}${resourceMetadataPath}/mcp"`,
    async principal(headers, use) {
      const bearer = headers.get('authorization')?.match(/^Bearer +(.+)/i)?.[1];
      if (bearer) return tokenPrincipal(bearer);
      const person = headers.has('cookie') && (await (await door()).person(headers, use));
      return person ? toPrincipal('person', person) : undefined;
    },
    handle: async (req, res) => (await door()).handle(req, res),
    setupLink: () => setupLink(db, publicUrl),
    async signInOptions() {
      const provider = await singleSignOnSetting.read(db.prisma);
      const singleSignOn = provider ? [{ id: providerId, label: provider.label }] : [];
      return { hasOwner: await hasOwner(db.prisma), singleSignOn };
    },
  };
}
