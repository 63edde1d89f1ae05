import { z } from 'zod';
import { approvalStatuses, readCard, statusOf } from '@/lib/approvals/approval';
import type { Approval } from '@/lib/db/generated/client';
import { recheckAccess } from '@/lib/gateway/access';
import type { Context } from '@/lib/operations/define';
import { authorize, connectionEntity } from '@/lib/policy/admission/authorize';
import { callRefusalWording, isCallRefusal } from '@/lib/policy/admission/call-refusals';
import { parseToolId } from '@/lib/policy/admission/tool-id';
import { categories, type Focus } from '@/lib/policy/classifier/verdict';
import { Fault } from '@/lib/policy/fault';

export const approvalItemSchema = z.object({
  id: z.string(),
  status: z.enum(approvalStatuses),
  toolId: z.string(),
  remoteName: z.string(),
  connectionId: z.string(),
  connectionLabel: z.string(),
  agentId: z.string(),
  agentName: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  confirmation: z.enum(['confirm', 'confirm-destructive']),
  category: z.enum(categories).nullable(),
  summary: z.string(),
  reason: z.string(),
  explanation: z.string(),
  act: z.string(),
  irreversible: z.boolean(),
  focus: z.custom<Focus>().optional(),
  waivable: z.boolean(),
  writeShapedInputs: z.array(z.string()),
  repeatOf: z.string().nullable().describe('The last card on which this same call ran.'),
  obstacle: z
    .object({ reason: z.string(), cause: z.string(), remedy: z.string() })
    .nullable()
    .describe('Why the call would not run now even if approved, or why the card is void.'),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
  decidedAt: z.iso.datetime().nullable(),
  decidedBy: z.string().nullable(),
  note: z.string().nullable(),
  callId: z.string().nullable(),
  outcome: z.string().nullable().describe('The status of the call that took the approval.'),
});

export type ApprovalItem = z.infer<typeof approvalItemSchema>;

export function toApprovalItem({ db, view }: Context, row: Approval): ApprovalItem {
  const { verdict, ...card } = readCard(db, row);
  const { confirmation, category, summary, reason, explanation, act, irreversible, focus } = verdict;
  const { id, toolId, connectionId, agentId, agentName, repeatOf, decidedBy, note, callId } = row;
  const status = statusOf(row);
  const snapshot = view.latest();
  const access = status === 'pending' || status === 'approved' ? recheckAccess(snapshot, row) : row.outcome;
  const obstacle = typeof access === 'string' && isCallRefusal(access) ? access : undefined;
  return {
    ...{ id, status, toolId, connectionId, agentId, agentName, repeatOf, decidedBy, note, callId },
    ...{ confirmation, category, summary, reason, explanation, act, irreversible, focus },
    ...card,
    remoteName: parseToolId(toolId)?.remoteName ?? toolId,
    connectionLabel: snapshot.connections.get(connectionId)?.label ?? connectionId,
    obstacle: obstacle ? { reason: obstacle, ...callRefusalWording[obstacle] } : null,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
    decidedAt: row.decidedAt?.toISOString() ?? null,
    outcome: status === 'done' ? row.outcome : null,
  };
}

/** The cards that this actor may see: an approver's are those of their own connections. */
export const visibleTo = ({ actor }: Context) =>
  actor.connectionIds ? { connectionId: { in: [...actor.connectionIds] } } : {};

export async function findVisibleApproval(context: Context, id: string): Promise<Approval> {
  await context.approvals.settled();
  const row = z.guid().safeParse(id).success ? await context.db.prisma.approval.findUnique({ where: { id } }) : null;
  if (row && authorize(context.actor, 'approvals.read', connectionEntity(row.connectionId)).allowed) return row;
  throw new Fault('not-found', 'There is no such card, or it is for a connection that is not yours.');
}
