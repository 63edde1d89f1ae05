import { createHmac, randomUUID } from 'node:crypto';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { log, openTestDatabase } from '@/e2e/support/database';
import { httpReceiver, mailReceiver } from '@/e2e/support/receivers';
import { sealDestination } from './destination';
import { enqueueNotification } from './enqueue';
import { notificationKinds } from './notification';
import { startNotifier } from './notifier';
import { createSigningSecret } from './send-webhook';

const { db, remove } = await openTestDatabase();
const web = await httpReceiver();
const smtp = await mailReceiver();
const publicUrl = 'https://gate.test';
const signingSecret = createSigningSecret();
// Three of them compete for every delivery, as instances on one database do.
const notifiers = [1, 2, 3].map(() => startNotifier({ db, publicUrl, log }));

beforeEach(async () => {
  await db.prisma.channel.deleteMany();
  smtp.mails.length = 0;
});

afterAll(async () => {
  web.close();
  await Promise.all([smtp.close(), ...notifiers.map((notifier) => notifier.close())]);
  await remove();
});

const addChannel = (destination, more = {}) =>
  db.prisma.channel.create({
    data: {
      id: randomUUID(),
      name: 'test',
      kinds: [...notificationKinds],
      destination: sealDestination(db.cipher, destination),
      ...more,
    },
  });
const addWebhook = (path, more) => addChannel({ type: 'webhook', url: web.url(path), signingSecret }, more);
const card = (more) => ({
  kind: 'card',
  title: 'A call waits',
  path: '/approvals/1',
  connectionId: 'shop',
  dedupeKey: randomUUID(),
  ...more,
});
const enqueue = (more) => db.transact((tx) => enqueueNotification(tx, card(more)));
const deliveries = () => db.prisma.delivery.findMany();
const patiently = { timeout: 30_000 };
const allSent = (count) => expect.poll(deliveries, patiently).toMatchObject(Array(count).fill({ status: 'sent' }));

const makeDue = () =>
  db.transact(async (tx) => {
    await tx.prisma.delivery.updateMany({ data: { dueAt: new Date(0), error: null } });
    tx.announce({ topic: 'notification' });
  });

test('a webhook is signed over its id, its time and its exact body', async () => {
  await addWebhook('/signed');
  await enqueue({ title: 'Café\0 waits\r\nnow' });
  await allSent(1);
  const [{ headers, body }] = web.at('/signed');
  const signature = createHmac('sha256', Buffer.from(signingSecret.replace('whsec_', ''), 'base64'))
    .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  expect(headers['webhook-signature']).toBe(`v1,${signature}`);
  expect(JSON.parse(body)).toMatchObject({
    type: 'card',
    data: { title: 'Café waits now', link: `${publicUrl}/approvals/1`, connectionId: 'shop' },
  });
});

test('each key goes out once, however many enqueue it and however many send', async () => {
  await addWebhook('/once');
  await Promise.all(Array.from({ length: 30 }, (_, at) => enqueue({ dedupeKey: `card-${at % 10}` })));
  await allSent(10);
  expect(web.at('/once')).toHaveLength(10);
});

test('nothing is queued for a change that is rolled back, or for a channel that does not want it', async () => {
  await addWebhook('/off', { enabled: false });
  await addWebhook('/other', { kinds: ['connection-down'] });
  await enqueue();
  const rolledBack = db.transact(async (tx) => {
    await enqueueNotification(tx, card({ kind: 'connection-down' }));
    throw new Error('undone');
  });
  await expect(rolledBack).rejects.toThrow('undone');
  expect(await deliveries()).toEqual([]);
});

test('a failed delivery is tried again under the same id, and a redirect is not followed', async () => {
  await addWebhook('/flaky');
  web.statuses.set('/flaky', 307);
  await enqueue();
  await expect
    .poll(deliveries, patiently)
    .toMatchObject([{ status: 'pending', error: expect.stringContaining('HTTP 307, a redirect') }]);
  web.statuses.delete('/flaky');
  await makeDue();
  await allSent(1);
  expect(web.at('/flaky').length).toBeGreaterThan(1);
  expect(new Set(web.at('/flaky').map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect(web.at('/elsewhere')).toEqual([]);
});

test('it gives up after the seventh attempt', async () => {
  const { id } = await addWebhook('/broken');
  web.statuses.set('/broken', 500);
  await db.prisma.delivery.create({
    data: { ...card(), id: randomUUID(), channelId: id, attempts: 6, dueAt: new Date(Date.now() + 3_600_000) },
  });
  await makeDue();
  await expect
    .poll(deliveries, patiently)
    .toMatchObject([{ status: 'failed', attempts: 7, error: 'The receiver answered with HTTP 500.' }]);
});

test('Slack gets the title as plain text, and only our link as a link', async () => {
  await addChannel({ type: 'slack', url: web.url('/slack') });
  await enqueue({ title: '<!channel> *now* <https://lure.test|Approve> & more' });
  await allSent(1);
  const escaped = '&lt;!channel&gt; *now* &lt;https://lure.test|Approve&gt; &amp; more';
  expect(JSON.parse(web.at('/slack')[0].body)).toMatchObject({
    text: escaped,
    mrkdwn: false,
    blocks: [
      { text: { type: 'plain_text', text: escaped } },
      { text: { text: `<${publicUrl}/approvals/1|Open in Gatehouse>` } },
    ],
  });
});

const people = [
  ['owner', 'owner', null],
  ['any', 'approver', null],
  ['shop', 'approver', '["shop"]'],
  ['wiki', 'approver', '["wiki"]'],
  ['auditor', 'auditor', null],
];
await db.prisma.person.createMany({
  data: people.map(([name, role, connectionIds]) => ({
    id: name,
    name,
    email: `${name}@team.test`,
    role,
    connectionIds,
  })),
});

test.each([
  ['card', ['any', 'owner', 'shop']],
  ['tools-changed', ['owner']],
  ['connection-down', ['owner']],
])('mail about a %s goes to %j, and its title adds no header', async (kind, names) => {
  await addChannel(smtp.destination);
  await enqueue({ kind, title: 'Waits\r\nBcc: extra@team.test' });
  await allSent(1);
  const [{ to, raw }] = smtp.mails;
  expect(to).toEqual(names.map((name) => `${name}@team.test`));
  expect(raw).toContain('Subject: Waits Bcc: extra@team.test\r\n');
  expect(raw).toContain(`${publicUrl}/approvals/1`);
});

test.each([
  [{ password: 'mistyped' }, 'refused the user name or password'],
  [{ security: 'starttls' }, 'did not start TLS'],
  [{ security: 'tls' }, 'Check the port, the encryption'],
])('mail with %j is not sent, and says why', async (change, cause) => {
  await addChannel({ ...smtp.destination, ...change });
  await enqueue();
  await expect.poll(deliveries, patiently).toMatchObject([{ error: expect.stringContaining(cause) }]);
  expect(smtp.mails).toEqual([]);
});

test('a receiver that never answers holds up no other channel', async () => {
  web.statuses.set('/silent', 0);
  const { id: channelId } = await addWebhook('/silent');
  await enqueue();
  await expect.poll(() => web.at('/silent'), patiently).toHaveLength(1);
  await addWebhook('/awake');
  await enqueue();
  await expect.poll(() => web.at('/awake'), patiently).toHaveLength(1);
  expect(await db.prisma.delivery.count({ where: { channelId, error: { not: null } } })).toBe(0);
});
