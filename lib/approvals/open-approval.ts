import { createHmac, randomUUID } from 'node:crypto';
import type { Database } from '@/lib/db/database';
import type { Prisma } from '@/lib/db/generated/client';
import { enqueueNotification } from '@/lib/notifications/enqueue';
import { canonicalJson } from '@/lib/policy/admission/canonical-json';
import type { JsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import type { AgentView } from '@/lib/view/load-agents';
import type { ConnectionView, ToolView } from '@/lib/view/snapshot';
import {
  type ApprovalState,
  type Card,
  declineMs,
  lockAgent,
  moveApprovals,
  openStatuses,
  stateFields,
  waitMs,
} from './approval';

/** Who calls what, and where it goes. */
export interface Subject {
  agent: AgentView;
  connection: ConnectionView;
  tool: ToolView;
}

// Keyed, so that the stored value does not confirm a guess at the arguments.
const keyOf = (db: Database, { agent, connection, tool }: Subject, args: JsonObject) =>
  createHmac('sha256', db.cipher.key('call'))
    .update(canonicalJson([agent.id, tool.toolId, tool.fingerprint, connection.transportVersion, args]))
    .digest('base64url');

function standing(prisma: Prisma.TransactionClient, callKey: string): Promise<ApprovalState | null> {
  const open = { status: { in: openStatuses }, expiresAt: { gt: new Date() } };
  const declined = { status: 'declined', decidedAt: { gt: new Date(Date.now() - declineMs) } };
  return prisma.approval.findFirst({ where: { callKey, OR: [open, declined] }, select: stateFields });
}

/** The card that already answers this exact call: one that is open, or was just declined. */
export const findStandingApproval = (db: Database, subject: Subject, args: JsonObject) =>
  standing(db.prisma, keyOf(db, subject, args));

/** Joins the standing card for this call, or opens one. Undefined when the agent has too many waiting. */
export function openApproval(db: Database, subject: Subject, card: Card): Promise<ApprovalState | undefined> {
  const { agent, connection, tool } = subject;
  const callKey = keyOf(db, subject, card.arguments);
  return db.transact(async (tx) => {
    await lockAgent(tx, agent.id);
    const joined = await standing(tx.prisma, callKey);
    if (joined) return joined;

    const now = new Date();
    const waiting = await tx.prisma.approval.count({
      where: { agentId: agent.id, status: 'pending', expiresAt: { gt: now } },
    });
    if (waiting >= limits.pendingCardsPerAgent) return undefined;

    await moveApprovals(tx, { openKey: callKey }, { status: 'expired' });
    const earlier = await tx.prisma.approval.findFirst({
      where: { callKey, status: { in: ['claimed', 'done'] } },
      orderBy: { createdAt: 'desc' },
      select: { id: true },
    });
    const id = randomUUID();
    const opened = await tx.prisma.approval.create({
      select: stateFields,
      data: {
        id,
        callKey,
        openKey: callKey,
        status: 'pending',
        agentId: agent.id,
        agentName: agent.name,
        connectionId: connection.id,
        toolId: tool.toolId,
        fingerprint: tool.fingerprint,
        transportVersion: connection.transportVersion,
        sealed: db.cipher.seal(JSON.stringify(card)),
        repeatOf: earlier?.id,
        createdAt: now,
        expiresAt: new Date(now.getTime() + waitMs),
      },
    });
    await enqueueNotification(tx, {
      kind: 'card',
      title: `${agent.name} asks to run ${tool.remoteName} on ${connection.label}`,
      path: `/approvals/${id}`,
      connectionId: connection.id,
      dedupeKey: `card:${id}`,
    });
    tx.announce({ topic: 'approval', id });
    return opened;
  });
}
