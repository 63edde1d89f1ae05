import { type ArgumentProblem, findArgumentProblem } from '@/lib/policy/admission/check-arguments';
import { parseToolId } from '@/lib/policy/admission/tool-id';
import { Fault } from '@/lib/policy/fault';
import { redactArguments, redactText } from '@/lib/policy/results/redact';
import { showHidden } from '@/lib/policy/text';
import type { Call, Parts } from './call';
import { notRun } from './endings';
import type { Ending } from './reply';

const loggedArgumentChars = 4000;
const loggedNameChars = 200;

/** Fills in the call's record, so that a refusal is logged as fully as a run. Gives what is wrong with its arguments, if anything. */
export function describeCall(
  { view }: Parts,
  { record, args, caller }: Call,
  toolId: string,
): ArgumentProblem | undefined {
  const snapshot = view.latest();
  const tool = snapshot.toolsById.get(toolId);
  const connection = snapshot.connections.get((tool ?? parseToolId(toolId))?.connectionId ?? '');
  const screens = connection?.screens ?? snapshot.screens;
  const problem = findArgumentProblem(args, caller.source);

  record.connectionId = connection?.id ?? null;
  record.toolId = tool ? toolId : showHidden(redactText(toolId, screens).slice(0, loggedNameChars));
  if (problem !== 'arguments-too-deep') record.arguments = redactArguments(args, screens, loggedArgumentChars);
  return problem;
}

/** Puts the call on file before it is sent. A call that cannot be recorded is not sent. */
export function recordCall({ journal }: Parts, { record }: Call): Promise<Ending | undefined> {
  return journal.begin(record).then(
    () => undefined,
    (error) => notRun('log-unavailable', error instanceof Fault ? error.message : undefined),
  );
}
