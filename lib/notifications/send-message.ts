import type { Database } from '@/lib/db/database';
import { authorize, connectionEntity } from '@/lib/policy/admission/authorize';
import { Fault } from '@/lib/policy/fault';
import { toPrincipal } from '@/lib/view/principals';
import { openDestination } from './destination';
import type { Message } from './notification';
import { sendEmail } from './send-email';
import { sendSlack } from './send-slack';
import { sendWebhook } from './send-webhook';

export const attemptTimeoutMs = 20_000;

/** Those who can act on it, as of now: approvers hear of their own connections' cards and of nothing else. */
async function recipients(db: Database, { kind, connectionId }: Message): Promise<string[]> {
  const permission = kind === 'card' && connectionId ? 'approvals.decide' : 'admin.integrations.manage';
  const entity = connectionId ? connectionEntity(connectionId) : undefined;
  const people = await db.prisma.person.findMany({ orderBy: { email: 'asc' } });
  return people
    .filter((row) => authorize(toPrincipal('person', row), permission, entity).allowed)
    .map(({ email }) => email);
}

const causes = new Map([
  ['ECONNREFUSED', 'Nothing listens at that address and port.'],
  ['ENOTFOUND', 'That host name does not exist.'],
  ['EAUTH', 'The mail server refused the user name or password.'],
  ['EENVELOPE', 'The mail server refused the sender or the recipients.'],
  ['EMESSAGE', 'The mail server refused the message.'],
  ['ETLS', 'The mail server did not start TLS. Check the port and the encryption.'],
  ['ESOCKET', 'The connection failed. Check the port, the encryption and the server’s certificate.'],
]);

/** Built from codes alone: a library's own message may quote the address or a credential. */
function describeFailure(error: unknown): string {
  if (error instanceof Fault) return error.message;
  const root = error instanceof Error && error.cause ? error.cause : error;
  const code = root instanceof Error && 'code' in root ? String(root.code) : 'no reason given';
  return causes.get(code) ?? `It could not be sent (${code}).`;
}

/** One attempt. Resolves with why it failed, or with undefined once the receiver has taken it. */
export async function sendMessage(db: Database, sealedDestination: string, message: Message, stop?: AbortSignal) {
  const timeout = AbortSignal.timeout(attemptTimeoutMs);
  const signal = stop ? AbortSignal.any([stop, timeout]) : timeout;
  try {
    const destination = openDestination(db.cipher, sealedDestination);
    if (destination.type === 'webhook') await sendWebhook(destination, message, signal);
    else if (destination.type === 'slack') await sendSlack(destination, message, signal);
    else await sendEmail(destination, message, await recipients(db, message), signal);
    return undefined;
  } catch (error) {
    if (timeout.aborted) return `There was no answer within ${attemptTimeoutMs / 1000} seconds.`;
    return signal.aborted ? 'Gatehouse stopped while sending it.' : describeFailure(error);
  }
}
