import { setTimeout as sleep } from 'node:timers/promises';
import type { Subject } from '@/lib/approvals/open-approval';
import type { CallRefusal } from '@/lib/policy/admission/call-refusals';
import type { Decision } from '@/lib/policy/classifier/decide-call';
import type { Verdict } from '@/lib/policy/classifier/verdict';
import type { JsonObject } from '@/lib/policy/json';
import { findInStrings } from '@/lib/policy/results/strings-in';
import { findOwnMarker } from '@/lib/policy/results/written-back';
import type { ToolView } from '@/lib/view/snapshot';
import type { Call, Parts } from './call';
import { notRun } from './endings';
import type { Ending } from './reply';

type Picked = Pick<ToolView, 'readOnly' | 'pickedReadOnly'>;

export const isRead = ({ readOnly }: Picked, { effect }: Verdict): boolean =>
  effect === 'read' || (readOnly && effect === 'unproven');

/** Why these arguments may not go to this tool, whoever sends them. */
export function argumentRefusal(
  { namesDataFolder }: Pick<Parts, 'namesDataFolder'>,
  tool: Picked,
  verdict: Verdict,
  args: JsonObject,
): CallRefusal | undefined {
  if (tool.pickedReadOnly && verdict.argumentsShowWrite) return 'write-on-read-only-tool';
  if (findInStrings(args, (text) => namesDataFolder(text) || undefined)) return 'data-folder-path';
  return !isRead(tool, verdict) && findOwnMarker(args) ? 'placeholder-in-arguments' : undefined;
}

/** The refusals that depend on this call's arguments or timing, for a tool that the agent may use. */
export function checkCall(
  parts: Parts,
  { args, resumes }: Call,
  subject: Subject,
  decision: Decision,
): Ending | undefined {
  const { agent, tool } = subject;
  if (decision.kind === 'block') return notRun('blocked-by-rule', decision.explanation);
  const refusal = argumentRefusal(parts, tool, decision.verdict, args);
  if (refusal) return notRun(refusal);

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

/** While a server cannot be reached, nobody knows that it lacks a tool: the cause to pass on is its state. */
export function refuseAccess({ catalog }: Parts, { record }: Call, reason: CallRefusal): Ending {
  const unlisted = reason === 'unknown-tool' || reason === 'allowlisted-but-absent';
  const status = unlisted && record.connectionId ? catalog.status(record.connectionId) : 'connected';
  return notRun(status === 'connected' ? reason : `connection-${status}`);
}
