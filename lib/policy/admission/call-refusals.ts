import { limits } from '@/lib/policy/limits';
import { refusalWording, type Wording } from './refusals';

const askAgain = 'Make the call again to ask with a new card.';
const reword = (cause: string, remedy: string): Wording => ({ cause, remedy });

/** Every reason for which a call does not run, in the same words for owner and agent. */
export const callRefusalWording = {
  ...refusalWording,
  'unknown-tool': reword('No tool has this name.', 'List the tools again, and use one of those names.'),
  'agent-revoked': reword('This agent has been revoked.', 'An owner can create a new agent.'),
  'permission-denied': reword(
    'The person or token that this agent acts for no longer holds admin.integrations.manage.',
    'An owner can restore that role, or create a new agent.',
  ),
  'connection-out-of-scope': reword(
    'This agent may not use this connection.',
    'An owner can add it on the page of the agent.',
  ),
  'agent-read-only': reword(
    'This agent may only use tools that the owner marked read only.',
    'An owner can mark the tool read only in the picker, or give the agent full access.',
  ),
  'all-paused': reword('An owner has paused all calls.', 'An owner can resume them from any page of the console.'),
  'agent-paused': reword('An owner has paused this agent.', 'An owner can resume it on the page of the agent.'),
  'connection-paused': reword(
    'An owner has paused this connection.',
    'An owner can resume it on the page of the connection.',
  ),
  'rate-limited': reword(
    'This agent has used up its calls for this minute.',
    'Wait, or an owner can raise the limit of the agent.',
  ),
  'invalid-arguments': reword('The arguments do not fit this tool.', 'Check them against its input schema.'),
  'arguments-too-deep': reword(
    `The arguments are nested more than ${limits.argumentDepth} levels deep.`,
    'Send a flatter structure.',
  ),
  'inexact-number': reword(
    'A number in the arguments, such as an integer beyond 2^53, cannot be passed on with all its digits.',
    'Send it as a string.',
  ),
  'data-folder-path': reword(
    "The arguments name a path in Gatehouse's own data folder.",
    'Leave that folder out: no agent may use it.',
  ),
  'write-on-read-only-tool': reword(
    'The owner marked this tool read only, and these arguments write.',
    'Only read with it, or an owner can set it to read and write in the picker.',
  ),
  'placeholder-in-arguments': reword(
    'The arguments hold a placeholder, delimiter or notice that Gatehouse put into an earlier result, and saving it would destroy what it stands for.',
    'Make a targeted edit that leaves that part alone, instead of writing the whole text back.',
  ),
  'blocked-by-rule': reword("An owner's rule blocks this call.", 'An owner can change the rules of the connection.'),
  'too-many-pending-cards': reword(
    `This agent already has ${limits.pendingCardsPerAgent} cards waiting.`,
    'Wait until an owner has decided some of them.',
  ),
  'unknown-approval': reword(
    'This agent has no approval with that id.',
    'Use the id from the answer that said the call was pending.',
  ),
  'approval-expired': reword('The card expired after 30 minutes.', askAgain),
  'approval-withdrawn': reword('The agent withdrew this call.', askAgain),
  'approval-replaced': reword('A newer card now stands for this call.', 'Make the call again to join that card.'),
  'transport-changed': reword('The address or command of the server changed after the card was opened.', askAgain),
  'pin-changed': reword('The definition of the tool changed after the card was opened.', askAgain),
  'result-unavailable': reword(
    'No result of this agent is kept under that call id; a long one is kept for 10 minutes.',
    'If the call only reads, make it again; otherwise check its effect with a read.',
  ),
  cancelled: reword(
    'The client cancelled the call, or left, before it was sent.',
    'Make the call again if it is still wanted.',
  ),
  'log-unavailable': reword(
    'Gatehouse sends no call that it cannot log.',
    'An owner can free disk space and check the database; calls then resume by themselves.',
  ),
  'database-unavailable': reword(
    'Gatehouse cannot use its database, so it cannot check the call.',
    'An owner can check the database and its disk; calls then resume by themselves.',
  ),
  'internal-error': reword(
    'Something went wrong inside Gatehouse while it checked the call.',
    "An owner can find the cause in the server's log.",
  ),
} as const satisfies Record<string, Wording>;

export type CallRefusal = keyof typeof callRefusalWording;

export const isCallRefusal = (reason: string): reason is CallRefusal => Object.hasOwn(callRefusalWording, reason);
