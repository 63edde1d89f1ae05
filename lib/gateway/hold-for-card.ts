import { type ApprovalState, stateFields, statusOf, voidApprovals } from '@/lib/approvals/approval';
import { claimApproval } from '@/lib/approvals/claim-approval';
import { openApproval, type Subject } from '@/lib/approvals/open-approval';
import { type CallRefusal, isCallRefusal } from '@/lib/policy/admission/call-refusals';
import { applyRules, type Decision } from '@/lib/policy/classifier/decide-call';
import { writeShapedInputs } from '@/lib/policy/classifier/write-shaped';
import type { Snapshot } from '@/lib/view/snapshot';
import { bindingOf, recheckAccess } from './access';
import { type Call, cardUrl, type Parts } from './call';
import { declined, duplicate, notRun, pending, unanswered } from './endings';
import type { Ending } from './reply';

// These pass, so the approval is kept for a retry. Any other objection voids it.
const passing: CallRefusal[] = ['cancelled', 'all-paused', 'agent-paused', 'connection-paused', 'connection-off'];

export const holdEnd = ({ caller, record }: Call, { agent }: Subject): number =>
  record.at + (caller.holdSeconds ?? agent.holdSeconds) * 1000;

/** What a card's status means for a call that has not claimed it. */
export function endingOf(parts: Parts, approval: ApprovalState): Ending {
  const status = statusOf(approval);
  switch (status) {
    case 'pending':
    case 'approved':
      return pending(approval.id, cardUrl(parts, approval.id), status === 'approved', approval.repeatOf !== null);
    case 'claimed':
    case 'done':
      return (approval.outcome === 'unknown' ? unanswered : duplicate)(approval.callId ?? '');
    case 'declined':
      return declined(approval.note);
    case 'expired':
      return notRun('approval-expired');
    case 'void':
      return notRun(approval.outcome && isCallRefusal(approval.outcome) ? approval.outcome : 'approval-expired');
  }
}

/** Opens or joins the call's card, and waits until this call has claimed its approval or has another answer. */
export async function holdForCard(
  parts: Parts,
  call: Call,
  subject: Subject,
  decision: Decision,
  standing: ApprovalState | null,
): Promise<Ending | 'claimed'> {
  const { caller, record } = call;
  let approval = standing ?? (await open(parts, call, subject, decision));
  if (!approval) return notRun('too-many-pending-cards');
  record.approvalId = approval.id;

  const deadline = holdEnd(call, subject);
  const waits = approval.status === 'pending' && deadline > Date.now();
  const holdEnded = waits ? caller.onHold?.(cardUrl(parts, approval.id)) : undefined;
  try {
    for (;;) {
      const status = statusOf(approval);
      if (status === 'approved') {
        const attempt = await claim(parts, call, subject, approval.id);
        if (attempt === 'claimed' || 'words' in attempt || 'enveloped' in attempt) return attempt;
        approval = attempt;
        continue;
      }
      // A claim can still be handed back, so "it already ran" waits until that call has ended.
      const next: ApprovalState | undefined =
        status === 'pending' || status === 'claimed'
          ? await parts.approvals.watch.next(approval, deadline, caller.presence.left)
          : undefined;
      if (!next) return { ...endingOf(parts, approval), ...(caller.presence.gone && { reason: 'cancelled' }) };
      approval = next;
    }
  } finally {
    holdEnded?.();
  }
}

function open({ db }: Parts, { args }: Call, subject: Subject, decision: Decision) {
  if (decision.kind !== 'card' && decision.kind !== 'waived') throw new Error('This call needs no card.');
  return openApproval(db, subject, {
    arguments: args,
    verdict: decision.verdict,
    waivable: decision.kind === 'card' && decision.waivable,
    writeShapedInputs: writeShapedInputs(subject.tool.definition.inputSchema, args),
  });
}

/** Gives the card as it now stands when another call was quicker. */
async function claim(
  parts: Parts,
  call: Call,
  subject: Subject,
  id: string,
): Promise<Ending | 'claimed' | ApprovalState> {
  const { db } = parts;
  const { connectTimeoutSeconds, callTimeoutSeconds } = subject.connection.limits;
  const claim = await claimApproval(parts, {
    approvalId: id,
    record: call.record,
    endsWithinMs: (connectTimeoutSeconds + 2 * callTimeoutSeconds) * 1000,
    object: (snapshot) => objection(snapshot, call, subject),
  });
  if (claim.kind === 'won') {
    call.args = claim.shownArguments;
    return 'claimed';
  }
  if (claim.kind === 'lost') return db.prisma.approval.findUniqueOrThrow({ where: { id }, select: stateFields });
  if (!passing.includes(claim.objection)) await voidApprovals(db, { id }, claim.objection);
  return notRun(claim.objection);
}

function objection(snapshot: Snapshot, { caller, args, resumes }: Call, subject: Subject): CallRefusal | undefined {
  if (caller.presence.gone) return 'cancelled';
  const access = recheckAccess(snapshot, resumes ?? bindingOf(subject));
  if (typeof access === 'string') return access;
  return applyRules(access.tool.rules, args)?.mode === 'block' ? 'blocked-by-rule' : undefined;
}
