import { setTimeout as sleep } from 'node:timers/promises';
import type { Subject } from '@/lib/approvals/open-approval';
import type { Decision } from '@/lib/policy/classifier/decide-call';
import type { Verdict } from '@/lib/policy/classifier/verdict';
import { findInStrings } from '@/lib/policy/results/strings-in';
import { findOwnMarker } from '@/lib/policy/results/written-back';
import type { Call, Parts } from './call';
import { notRun } from './endings';
import type { Ending } from './reply';

export const isRead = ({ tool }: Subject, { effect }: Verdict): boolean =>
  effect === 'read' || (tool.readOnly && effect === 'unproven');

/** The refusals that depend on this call's arguments or timing, for a tool that the agent may use. */
export function checkCall(
  parts: Parts,
  { args, resumes }: Call,
  subject: Subject,
  decision: Decision,
): Ending | undefined {
  const { agent, tool } = subject;
  if (decision.kind === 'block') return notRun('blocked-by-rule', decision.explanation);
  if (tool.pickedReadOnly && decision.verdict.argumentsShowWrite) return notRun('write-on-read-only-tool');
  if (findInStrings(args, (text) => parts.namesDataFolder(text) || undefined)) return notRun('data-folder-path');
  if (!isRead(subject, decision.verdict) && findOwnMarker(args)) return notRun('placeholder-in-arguments');

  const wait = agent.callsPerMinute === null || resumes ? 0 : parts.countCall(agent.id, agent.callsPerMinute);
  return wait > 0 ? { ...notRun('rate-limited', `Retry in ${wait} seconds.`), retryAfterSeconds: wait } : undefined;
}

const graceMs = 3000;
const lookMs = 25;

/** Nobody is asked about a call that could not be sent. A server that is just starting gets a moment first. */
export async function checkConnection(
  { catalog }: Parts,
  { record, resumes }: Call,
  connectionId: string,
): Promise<Ending | undefined> {
  // A card that is already open can go on waiting, whatever the state of the server.
  if (resumes?.status === 'pending') return undefined;
  while (catalog.status(connectionId) === 'connecting' && Date.now() < record.at + graceMs) await sleep(lookMs);
  const status = catalog.status(connectionId);
  return status === 'connected' ? undefined : notRun(`connection-${status}`);
}
