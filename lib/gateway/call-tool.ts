import { findStandingApproval } from '@/lib/approvals/open-approval';
import { useWaiver } from '@/lib/catalog/waivers';
import { decideCall } from '@/lib/policy/classifier/decide-call';
import { checkAccess, resolveName } from './access';
import type { Call, Parts } from './call';
import { checkCall, checkConnection, refuseAccess } from './check-call';
import { notRun } from './endings';
import { holdForCard } from './hold-for-card';
import { describeCall, recordCall } from './record-call';
import type { Ending } from './reply';
import { runApproved } from './run-approved';
import { runCall } from './run-call';

/** The path of a call. Every way in, from a client, search mode, a resume, a task or the playground, takes it. */
export async function callTool(parts: Parts, call: Call): Promise<Ending> {
  const { db, view, catalog } = parts;
  const { caller, args, resumes } = call;

  const toolId = resumes?.toolId ?? resolveName(view.latest(), call.name);
  const problem = describeCall(parts, call, toolId);
  const subject = checkAccess(view.current(), caller.agentId, toolId);
  if (typeof subject === 'string') return refuseAccess(parts, call, subject);
  if (problem) return notRun(problem);

  const { definition, rules, waivers, connectionId } = subject.tool;
  const decision = decideCall({ tool: definition, args, rules, waivers, agentId: caller.agentId, now: call.record.at });
  call.record.verdict = decision.verdict.reason;
  call.record.category = decision.verdict.category;
  const refusal =
    checkCall(parts, call, subject, decision) ??
    (catalog.status(connectionId) === 'connected' ? undefined : await checkConnection(parts, call, connectionId));
  if (refusal) return refusal;

  // A waiver yields to a card that already stands for this very call, or that card could run it a second time.
  const standing = resumes ?? (decision.kind === 'waived' ? await findStandingApproval(db, subject, args) : null);
  const waived = decision.kind === 'waived' && !standing && (await useWaiver(db, decision.waiver, Date.now()));
  if (waived) call.record.verdict = 'waived';
  else if (standing || decision.kind !== 'run') {
    const held = await holdForCard(parts, call, subject, decision, standing);
    return held === 'claimed' ? runApproved(parts, call, subject, decision.verdict) : held;
  }

  return (await recordCall(parts, call)) ?? runCall(parts, call, subject, decision.verdict, caller.presence.cancelled);
}
