import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@/lib/db/database';
import { endAgent } from '@/lib/identity/agents';
import { hashKey } from '@/lib/identity/keys';
import { storedToken } from '@/lib/identity/oauth/access-tokens';
import { Fault } from '@/lib/policy/fault';
import { loadAgents } from '@/lib/view/load-agents';
import { clientRoute, oauthError } from './client-route';
import { forward, type Route, type Routes, type Visit } from './visit';

const invalidGrant = () => oauthError('invalid_grant', 'This grant has ended. Connect to Gatehouse again.');

async function disconnect(db: Database, agentId: string | null | undefined, because: string): Promise<void> {
  if (!agentId) return;
  try {
    await db.transact((tx) => endAgent(tx, 'system', agentId, because));
  } catch (error) {
    const wasRevoked = error instanceof Fault && error.code === 'not-found';
    if (!wasRevoked) throw error;
  }
}

async function exchangeCode(visit: Visit, code: string): Promise<Response> {
  const { db } = visit;
  const issued = await db.prisma.oauthRefreshToken.findFirst({ where: { authorizationCodeId: hashKey(code) } });
  if (!issued) return forward(visit);
  await disconnect(db, issued.referenceId, 'its authorization code was used twice');
  return invalidGrant();
}

async function refresh(visit: Visit, token: string): Promise<Response> {
  const { db } = visit;
  const read = () => db.prisma.oauthRefreshToken.findUnique({ where: { token: storedToken(token) } });
  const row = await read();
  const [agent] = row?.referenceId ? await loadAgents(db.prisma, row.referenceId) : [];
  if (!row || !agent?.holder) return invalidGrant();
  // The provider would end every grant of this client and person; only this agent's is in doubt.
  if (row.revoked && !(row.rotationReplayExpiresAt && row.rotationReplayExpiresAt > new Date())) {
    await disconnect(db, agent.id, 'a refresh token was used again after it had been replaced');
    return invalidGrant();
  }
  const response = await forward(visit);
  // Of two refreshes at once, on any instances, one loses. It gets the winner's answer, as soon as that is stored.
  for (let tries = 0; !response.ok && tries < 100; tries++) {
    const current = await read();
    if (!current?.rotatedAt) break;
    if (current.rotationReplayResponse) return forward(visit);
    await sleep(50);
  }
  return response;
}

async function forgetExpired({ prisma }: Database): Promise<void> {
  const where = { expiresAt: { lt: new Date() } };
  await prisma.oauthAccessToken.deleteMany({ where });
  await prisma.oauthRefreshToken.deleteMany({ where });
  await prisma.oauthClientAssertion.deleteMany({ where });
}

const issueTokens: Route = async (visit) => {
  // Written out afresh with one value a name, so that the provider reads exactly what was checked here.
  const form = new Map([...new URLSearchParams(visit.body)].map(([name, value]) => [name.trim(), value.trim()]));
  form.delete('scope');
  visit.headers.set('content-type', 'application/x-www-form-urlencoded');
  const checked = { ...visit, body: new URLSearchParams([...form]).toString() };
  const response =
    form.get('grant_type') === 'refresh_token'
      ? await refresh(checked, form.get('refresh_token') ?? '')
      : await exchangeCode(checked, form.get('code') ?? '');
  if (response.ok) await forgetExpired(visit.db);
  return response;
};

const revoke: Route = async ({ db, body }) => {
  const where = { token: storedToken(new URLSearchParams(body).get('token') ?? '') };
  const row =
    (await db.prisma.oauthAccessToken.findUnique({ where })) ??
    (await db.prisma.oauthRefreshToken.findUnique({ where }));
  await disconnect(db, row?.referenceId, 'its client signed out');
  return new Response();
};

export const tokenRoutes: Routes = {
  ...clientRoute('POST', '/api/auth/oauth2/token', issueTokens),
  ...clientRoute('POST', '/api/auth/oauth2/revoke', revoke),
};
