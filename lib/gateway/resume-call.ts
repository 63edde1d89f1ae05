import { z } from 'zod';
import { openStatuses, readCard, statusOf } from '@/lib/approvals/approval';
import type { Approval } from '@/lib/db/generated/client';
import type { Call, Parts } from './call';
import { callTool } from './call-tool';
import { notRun } from './endings';
import { endingOf } from './hold-for-card';
import { describeCall } from './record-call';
import type { Ending } from './reply';

/** Another agent's card is as unknown as one that never was. */
export async function findOwnApproval({ db, approvals }: Parts, agentId: string, id: string): Promise<Approval | null> {
  await approvals.settled();
  return z.guid().safeParse(id).success ? db.prisma.approval.findFirst({ where: { id, agentId } }) : null;
}

/** Makes a card's call again, with the arguments that the card holds. */
export async function resumeCall(parts: Parts, call: Call, approvalId: string): Promise<Ending> {
  const approval = await findOwnApproval(parts, call.caller.agentId, approvalId);
  if (!approval) return notRun('unknown-approval');
  Object.assign(call, { resumes: approval, args: readCard(parts.db, approval).arguments });
  call.record.approvalId = approval.id;
  call.record.via ??= 'resume';
  if (openStatuses.includes(statusOf(approval))) return callTool(parts, call);
  describeCall(parts, call, approval.toolId);
  return endingOf(parts, approval);
}
