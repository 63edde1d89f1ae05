import { randomUUID } from 'node:crypto';
import { envelop } from '@/lib/policy/results/envelope';
import { checkAccess } from './access';
import type { Parts } from './call';
import { notRun, running, unanswered, withheld } from './endings';
import type { Ending } from './reply';
import { withheldUrl } from './run-call';

/** A page of a kept result. The agent must still be allowed the tool that it came from. */
export async function collectResult(parts: Parts, agentId: string, callId: string, offset: number): Promise<Ending> {
  let kept = await parts.approvals.results.collect(callId, agentId);
  if (!kept) {
    await parts.approvals.settled();
    const card = await parts.db.prisma.approval.findFirst({
      where: { callId, agentId },
      select: { status: true, outcome: true },
    });
    if (card?.status === 'claimed') return running(callId);
    if (card?.outcome === 'unknown') return unanswered(callId);
    // The call may have ended between the two looks.
    kept = card ? await parts.approvals.results.collect(callId, agentId) : undefined;
    if (!kept) return notRun('result-unavailable');
  }

  const { toolId } = kept;
  const subject = checkAccess(parts.view.current(), agentId, toolId);
  if (typeof subject === 'string') return notRun(subject, 'Only the collection is refused: the call itself did run.');
  if ('withheldBy' in kept) return withheld(callId, kept.withheldBy, withheldUrl(parts, callId));
  const { label, limits } = subject.connection;
  const page = { callId, offset, maxResultBytes: limits.maxResultBytes, uuid: randomUUID() };
  return { status: 'ran', callId, enveloped: envelop({ payload: kept.payload, source: { label, toolId }, ...page }) };
}
