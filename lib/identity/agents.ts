import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import type { Transaction } from '@/lib/db/database';
import type { Agent, Prisma } from '@/lib/db/generated/client';
import type { Principal } from '@/lib/policy/admission/authorize';
import { Fault } from '@/lib/policy/fault';
import type { JsonObject } from '@/lib/policy/json';
import { storedScope } from '@/lib/view/principals';
import { nameSchema, scopeSchema } from './fields';
import { mintKey } from './keys';

export const agentSettingsSchema = z.strictObject({
  name: nameSchema,
  connectionIds: scopeSchema.optional(),
  access: z.enum(['all', 'read']).optional(),
  holdSeconds: z.number().min(0).max(1800).optional(),
  toolMode: z.enum(['list', 'search']).optional(),
  callsPerMinute: z.int().min(1).max(10_000_000).nullable().optional(),
});

export type AgentSettings = z.infer<typeof agentSettingsSchema>;

type Credential = Pick<Prisma.AgentCreateInput, 'id' | 'keyHash' | 'keyHint' | 'oauthClientId'>;

export async function insertAgent(tx: Transaction, actor: Principal, given: AgentSettings, credential: Credential) {
  const { name, connectionIds = null, access = 'all', holdSeconds = 45, toolMode = 'list' } = given;
  const settings = { name, connectionIds, access, holdSeconds, toolMode, callsPerMinute: given.callsPerMinute ?? null };
  const { id } = credential;
  await tx.prisma.agent.create({
    data: { ...settings, ...credential, holderId: actor.id, connectionIds: storedScope.write(connectionIds) },
  });
  await recordChange(tx, {
    actor,
    action: 'agent.created',
    subject: name,
    summary: `Created the agent ${name}${credential.oauthClientId ? ', which signs in through OAuth' : ''}`,
    agentId: id,
    details: { ...settings, oauthClientId: credential.oauthClientId },
  });
  tx.announce({ topic: 'view' });
}

/** Makes an agent that acts for `actor`. This is the only time its key is known. */
export async function addAgent(tx: Transaction, actor: Principal, settings: AgentSettings) {
  const { key, ...credential } = mintKey('agent');
  const id = randomUUID();
  await insertAgent(tx, actor, settings, { id, ...credential });
  return { id, key };
}

export const noSuchAgent = () => new Fault('not-found', 'There is no such agent. It may have been revoked.');

interface AgentChange {
  id: string;
  data: Prisma.AgentUpdateManyMutationInput;
  action: string;
  summary(name: string): string;
  details?: JsonObject;
}

/** Changes an agent unless it is revoked, and logs that. */
export async function changeAgent(tx: Transaction, actor: Principal | 'system', change: AgentChange): Promise<Agent> {
  const { id, data, action, summary, details } = change;
  const [agent] = await tx.prisma.agent.updateManyAndReturn({ where: { id, revokedAt: null }, data });
  if (!agent) throw noSuchAgent();
  await recordChange(tx, { actor, action, subject: agent.name, summary: summary(agent.name), agentId: id, details });
  tx.announce({ topic: 'view' });
  return agent;
}

export async function endAgent(tx: Transaction, actor: Principal | 'system', id: string, because?: string) {
  await changeAgent(tx, actor, {
    id,
    data: { revokedAt: new Date(), keyHash: null },
    action: 'agent.revoked',
    summary: (name) => `Revoked the agent ${name}${because ? `, because ${because}` : ''}`,
  });
  const where = { referenceId: id };
  await tx.prisma.oauthAccessToken.deleteMany({ where });
  await tx.prisma.oauthRefreshToken.deleteMany({ where });
  await tx.prisma.oauthConsent.deleteMany({ where });
}
