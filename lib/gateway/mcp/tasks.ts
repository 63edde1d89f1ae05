import { type DetailedTask, TASKS_EXTENSION_ID, type TaskStore } from '@modelcontextprotocol/server/ext/tasks';
import { statusOf, voidApprovals, waitMs } from '@/lib/approvals/approval';
import type { Approval } from '@/lib/db/generated/client';
import type { Calls } from '@/lib/gateway/answer-call';
import { cardUrl, type Parts } from '@/lib/gateway/call';
import type { Presence } from '@/lib/gateway/presence';
import { outcomeKey, type Reply } from '@/lib/gateway/reply';
import { findOwnApproval } from '@/lib/gateway/resume-call';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';

// A task is a card by another name. The poll that finds it approved is the one that runs it,
// so a task survives a restart, works on any instance, and never runs for a client that has left.

export const declaresTasks = ({ extensions }: JsonObject): boolean =>
  isJsonObject(extensions) && TASKS_EXTENSION_ID in extensions;

const fieldsOf = ({ id, createdAt, updatedAt }: Approval) => ({
  taskId: id,
  createdAt: createdAt.toISOString(),
  lastUpdatedAt: updatedAt.toISOString(),
  ttlMs: 3 * waitMs,
  pollIntervalMs: 1000,
});

function working(parts: Parts, approval: Approval) {
  const statusMessage =
    approval.status === 'pending' ? `Waiting for approval: ${cardUrl(parts, approval.id)}` : 'Approved.';
  return { ...fieldsOf(approval), status: 'working' as const, statusMessage };
}

export async function newTask(parts: Parts, agentId: string, approvalId: string): Promise<JsonObject> {
  const approval = await parts.db.prisma.approval.findFirstOrThrow({ where: { id: approvalId, agentId } });
  return { resultType: 'task', ...working(parts, approval) };
}

export function createTaskStore(parts: Parts & { calls: Calls }, agentId: string, presence: Presence): TaskStore {
  const call = (name: string, args: JsonObject) =>
    parts.calls.answer({ agentId, presence, via: 'task', holdSeconds: 0 }, name, args);

  async function advance(approval: Approval): Promise<DetailedTask> {
    const status = statusOf(approval);
    if (status === 'pending' || status === 'claimed') return working(parts, approval);
    if (approval.outcome === 'approval-withdrawn') return { ...fieldsOf(approval), status: 'cancelled' };
    const result: Reply = await (status === 'done'
      ? call('gatehouse_fetch_result', { callId: approval.callId })
      : call('gatehouse_resume', { approvalId: approval.id }));
    const { status: ended, reason } = result._meta[outcomeKey];
    // The poll was dropped, so nobody hears this answer, and the next poll may still run the call.
    if (reason === 'cancelled') return working(parts, approval);
    if (ended === 'running' || ended === 'duplicate' || ended === 'pending') return working(parts, approval);
    // A task that has completed must stay so: it may not run at a later poll.
    if (status === 'approved' && (ended === 'refused' || ended === 'failed')) {
      await voidApprovals(parts.db, { id: approval.id }, String(reason));
    }
    return { ...fieldsOf(approval), status: 'completed', result };
  }

  return {
    create: () => Promise.reject(new Error('Tasks are made from cards.')),
    async get(taskId) {
      const approval = await findOwnApproval(parts, agentId, taskId);
      return approval ? advance(approval) : undefined;
    },
    update: async (taskId) => (await findOwnApproval(parts, agentId, taskId)) !== null,
    async cancel(taskId) {
      const approval = await findOwnApproval(parts, agentId, taskId);
      if (approval) await voidApprovals(parts.db, { id: approval.id }, 'approval-withdrawn');
      return approval !== null;
    },
  };
}
