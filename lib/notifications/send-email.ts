import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { promisify } from 'node:util';
import { Fault } from '@/lib/policy/fault';
import { guardedLookup } from '@/lib/upstream/guarded-dispatcher';
import type { EmailDestination } from './destination';
import type { Message } from './notification';

async function openSocket({ host, port }: EmailDestination, signal: AbortSignal): Promise<Socket> {
  // Judged before connecting, since Node would not look up a literal address.
  const addresses = await promisify(guardedLookup(host))(host, { all: true });
  const socket = connect({
    host,
    port,
    signal,
    autoSelectFamily: true,
    lookup: (_host, _options, use) => use(null, addresses),
  });
  await once(socket, 'connect');
  return socket;
}

/** One plain-text mail to all the recipients. */
export async function sendEmail(destination: EmailDestination, message: Message, to: string[], signal: AbortSignal) {
  if (to.length === 0)
    throw new Fault('unavailable', 'There is nobody to email until an owner has created an account.');
  const { host, port, security, user, password, from } = destination;
  // Loaded on first use: most instances never send mail.
  const { createTransport } = await import('nodemailer');
  const connection = await openSocket(destination, signal);
  const transport = createTransport({
    connection,
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: user ? { user, pass: password } : undefined,
  });
  try {
    await transport.sendMail({
      from: { name: 'Gatehouse', address: from },
      to: to.map((address) => ({ name: '', address })),
      // A mail reader would decode "=?...?=" in a subject into something else.
      subject: message.title.replaceAll('=?', '= ?'),
      text: `${message.title}\n\nOpen in Gatehouse:\n${message.link}\n`,
      messageId: `<${message.id}@${from.slice(from.lastIndexOf('@') + 1)}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } finally {
    connection.destroy();
  }
}
