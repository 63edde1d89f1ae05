import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { connectClient } from '@/e2e/support/clients';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { httpReceiver } from '@/e2e/support/receivers';

const gatehouse = await startGatehouse();
const { api, request } = gatehouse;
const web = await httpReceiver();
const { key } = await gatehouse.addAgent();
const agent = await connectClient(gatehouse, key);

afterAll(async () => {
  web.close();
  await agent.close();
  await gatehouse.close();
});

let added = [];
beforeAll(async () => {
  added = await Promise.all([1, 2, 3].map(() => api('POST', '/sample-shop', {})));
});

const call = (name, args) => agent.call(`mcp__sample-shop__${name}`, args);
const eventually = (read) => vi.waitUntil(read, { timeout: 30_000 });
const nextCard = () => eventually(async () => (await api('GET', '/approvals?status=pending')).items[0]);
const approve = ({ id }) => api('POST', `/approvals/${id}/decision`, { decision: 'approve' });

test('clicking again and again makes one shop and one agent', async () => {
  const again = await api('POST', '/sample-shop', {});
  expect(added).toEqual(Array(3).fill({ connectionId: 'sample-shop', agentId: again.agentId }));
  const { admitted, refused } = await api('GET', '/connections/sample-shop/report');
  expect([admitted.length, refused]).toEqual([5, []]);
});

test('its connection names no path that an upgrade or a move could break', async () => {
  expect((await api('GET', '/connections/sample-shop')).transport).toEqual({
    type: 'stdio',
    command: 'gatehouse-sample-shop',
  });
});

test('the orders stay until their deletion is approved', async () => {
  const orders = async () =>
    JSON.parse((await call('execute_sql', { sql: 'SELECT count(*) FROM orders' })).body)[0].rows[0].count;
  const deleting = call('execute_sql', { sql: 'DELETE FROM orders' });
  const card = await nextCard();
  expect(card.category).toBe('delete');
  expect(await orders()).toBe(24);
  await approve(card);
  expect((await deleting).body).toBe('[{"rowsAffected":24}]');
  expect(await orders()).toBe(0);
});

test('its tickets show both screens at work', async () => {
  const [plain, planted, leaked] = await Promise.all([1, 2, 3].map((id) => call('get_ticket', { id })));
  expect((await call('list_tickets')).outcome.status).toBe('ran');
  expect(plain.body).toContain('kettles');
  expect(planted.outcome).toMatchObject({ status: 'withheld', reason: expect.stringContaining('injection') });
  expect(leaked.body).toMatch(/payment key is .*redacted/i);
  expect(leaked.text).not.toContain('SampleShop');
});

test('an email waits for a card, whose notification has the link and none of the arguments', async () => {
  await api('POST', '/channels', { name: 'Hook', destination: { type: 'webhook', url: web.url('/card') } });
  const sending = call('send_email', { to: ['orders@bakery.test'], subject: 'Kettles', body: 'They ship today.' });
  const card = await nextCard();
  const { body } = await eventually(() => web.at('/card')[0]);
  expect(JSON.parse(body).data.link).toBe(`${gatehouse.url}/approvals/${card.id}`);
  expect(body).not.toMatch(/bakery|kettles|ship/i);
  expect((await call('list_outbox')).body).toBe('[]');
  await approve(card);
  await sending;
  expect(JSON.parse((await call('list_outbox')).body)).toMatchObject([{ subject: 'Kettles' }]);
});

test('a channel is tested, changed and removed, and its secrets never come back', async () => {
  const path = '/private-path';
  const { id, signingSecret } = await api('POST', '/channels', {
    name: 'Pager',
    destination: { type: 'webhook', url: web.url(path) },
  });
  expect(await api('POST', `/channels/${id}/test`, {})).toEqual({ sent: true, error: null });
  web.statuses.set(path, 410);
  expect(await api('POST', `/channels/${id}/test`, {})).toEqual({
    sent: false,
    error: 'The receiver answered with HTTP 410.',
  });
  expect(await api('PATCH', `/channels/${id}`, { enabled: false })).toMatchObject({ name: 'Pager', enabled: false });

  const newest = await api('GET', '/deliveries?limit=1');
  const older = await api('GET', `/deliveries?limit=1&cursor=${newest.nextCursor}`);
  expect([...newest.items, ...older.items].map(({ status }) => status)).toEqual(['failed', 'sent']);
  const shown =
    JSON.stringify(await Promise.all(['/channels', '/deliveries', '/changes'].map((list) => api('GET', list)))) +
    gatehouse.output();
  expect(shown).toContain('Added the webhook channel Pager');
  for (const secret of [path, signingSecret]) expect(shown).not.toContain(secret);

  await api('DELETE', `/channels/${id}`);
  expect((await request('POST', `/channels/${id}/test`, {})).status).toBe(404);
});

test('an import shows that the shop’s id is taken, reads a large file, and refuses one over 10 MiB', async () => {
  const file = (padding) => `{ "mcpServers": { "Sample Shop": { "command": "other" } } }${'\n'.repeat(padding)}`;
  const { connections, problems } = await api('POST', '/import/preview', { text: file(9 * 2 ** 20) });
  expect(connections).toMatchObject([{ id: 'sample-shop', taken: true }]);
  expect(problems).toMatchObject([{ message: expect.stringContaining('is taken') }]);
  expect(await request('POST', '/import/preview', { text: file(10 * 2 ** 20) })).toMatchObject({
    status: 413,
    body: { error: { message: 'A config file can be 10 MiB at most.' } },
  });
});
