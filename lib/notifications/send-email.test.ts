import { connect } from 'node:net';
import { expect, test, vi } from 'vitest';
import { sendEmail } from './send-email';

// No socket can open here, and no name is looked up.
vi.mock('node:net', async (original) => ({ ...(await original()), connect: vi.fn() }));
vi.mock('node:dns/promises', () => ({ lookup: async () => [{ address: 'fe80::1', family: 6 }] }));

test('a mail server whose name resolves to a link-local address is refused before any connection', async () => {
  const destination = { type: 'email', host: 'mail.test', port: 25, security: 'none', from: 'gatehouse@shop.test' };
  const sending = sendEmail(destination, {}, ['owner@shop.test'], new AbortController().signal);
  await expect(sending).rejects.toThrow('link-local or cloud metadata address');
  expect(connect).not.toHaveBeenCalled();
});
