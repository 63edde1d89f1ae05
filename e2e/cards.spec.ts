import { expect, expectAccessible, test, visit } from './support/browser';
import { connectClient } from './support/clients';

const [sql, email] = ['execute_sql', 'send_email'].map((name) => `mcp__sample-shop__${name}`);
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const approve = (scope) => scope.getByRole('button', { name: /, once$/ });
const cardOf = (page, text) => page.getByRole('article').filter({ hasText: text });
const answerIn = (scope) => scope.getByRole('figure', { name: 'the answer' });

let agent;
test.afterEach(async ({ gatehouse }) => {
  await agent?.close();
  const { items } = await gatehouse.api('GET', '/approvals?status=pending&limit=1000');
  for (const { id } of items) await gatehouse.api('POST', `/approvals/${id}/decision`, { decision: 'decline' });
});

/** A real client on the sample shop, whose calls are answered at once. */
async function shopClient(gatehouse, name: string) {
  await gatehouse.api('POST', '/sample-shop', {});
  const { id, key } = await gatehouse.addAgent({ name, holdSeconds: 0 });
  agent = await connectClient(gatehouse, key);
  return id;
}

const ask = async (name, args) => (await agent.call(name, args)).outcome;

test('one click leads from first run to a card, and on to both screens', async ({ page }) => {
  const stop = (title) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: title }) });
  await visit(page, '/');
  await button(page, 'Try the sample shop').click();
  await expect(cardOf(page, 'DELETE FROM orders')).toContainText('Cannot be undone');
  await expectAccessible(page);
  await approve(page).click();
  await expect(answerIn(stop('A deletion waits'))).toContainText('"rowsAffected":8', { timeout: 90_000 });

  await button(page, 'Count the orders').click();
  await expect(answerIn(stop('A read on the same tool'))).toContainText('shipped');
  await expect(answerIn(stop('A read on the same tool'))).not.toContainText('cancelled');
  await button(page, 'Read ticket 2').click();
  await expect(answerIn(stop('A planted instruction'))).toContainText('withheld by the injection screen');
  await button(page, 'Read ticket 3').click();
  await expect(answerIn(stop('A leaked key'))).toContainText('[REDACTED:gatehouse:');
  await button(page, 'Ask to send an email').click();
  await expect(cardOf(page, 'purchasing@hotel.test')).toBeVisible();
  await expectAccessible(page);

  await visit(page, '/');
  await expect(page.getByRole('link', { name: '1 call is waiting for approval' })).toContainText('Email 2 people');
  await expect(page.getByRole('link', { name: '1 result is withheld' })).toBeVisible();
  await expectAccessible(page);
});

test('on a phone a card is approved from its link, shows its outcome, and warns of a repeat', async ({
  page,
  gatehouse,
}) => {
  await shopClient(gatehouse, 'Phone');
  const message = { to: ['a@acme.test', 'b@acme.test'], subject: 'Prices', body: 'Line\n'.repeat(40) };
  const { approvalId } = await ask(email, message);
  await page.setViewportSize({ width: 375, height: 667 });
  await visit(page, `/approvals/${approvalId}`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Email 2 people at acme.test');
  await expect(page.locator(':focus')).toHaveCount(0);
  await expect(approve(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await approve(page).click();
  await expect(page.getByRole('figure', { name: 'the message for the agent' })).toContainText(approvalId);
  await expectAccessible(page);
  expect((await ask('gatehouse_resume', { approvalId })).status).toBe('ran');
  await expect(page.getByText('Ran once')).toBeVisible();

  const again = await ask(email, message);
  await visit(page, `/approvals/${again.approvalId}`);
  await expect(page.getByRole('link', { name: 'See the earlier card' })).toHaveAttribute(
    'href',
    `/approvals/${approvalId}`,
  );
  await button(page, 'Decline with a note').click();
  await page.getByLabel('Note for the agent').fill('They have it already.');
  await button(page, 'Decline and send the note').click();
  await expect(page.getByText('It did not run.')).toBeVisible();
  expect((await agent.call(email, message)).text).toContain('Their note: They have it already.');
});

test('no button moves when a card arrives or is decided elsewhere', async ({ page, gatehouse }) => {
  const agentId = await shopClient(gatehouse, 'Busy');
  const first = await ask(sql, { sql: 'DROP TABLE first_one' });
  await ask(sql, { sql: 'DROP TABLE second_one' });
  await visit(page, '/approvals');
  const place = () => approve(cardOf(page, 'second_one')).boundingBox();
  await page.evaluate(() => document.fonts.ready);
  const before = await place();

  await ask(sql, { sql: 'DROP TABLE third_one' });
  await expect(cardOf(page, 'third_one')).toBeVisible();
  expect(await place()).toEqual(before);
  await gatehouse.api('POST', `/approvals/${first.approvalId}/decision`, { decision: 'decline' });
  await expect(cardOf(page, 'first_one')).toContainText('It did not run.');
  await expect(approve(cardOf(page, 'first_one'))).toBeHidden();
  expect(await place()).toEqual(before);
  await expectAccessible(page);

  await button(page, 'Clear 1 decided').click();
  await expect(page.getByRole('article')).toHaveCount(2);

  // With the page's clock stopped, a card that a notice has pushed down stays deaf to the pointer.
  const moved = approve(cardOf(page, 'third_one'));
  await page.clock.install();
  await visit(page, '/approvals');
  await expect(moved).toHaveCSS('pointer-events', 'auto');
  await page.clock.pauseAt(Date.now() + 60_000);
  await gatehouse.api('PATCH', `/agents/${agentId}`, { paused: true });
  await expect(cardOf(page, 'second_one')).toContainText('An owner has paused this agent.');
  await expect(moved).toHaveCSS('pointer-events', 'none');
  await page.clock.resume();
  await expect(moved).toHaveCSS('pointer-events', 'auto');
});

test('markup stays text, hidden characters show, and nothing is left out unannounced', async ({ page, gatehouse }) => {
  const agentId = await shopClient(gatehouse, '<i>Agent</i>');
  const markup = '<img src=x onerror=alert(1)><a href="/x">link</a>';
  await ask(email, { to: ['a@acme.test'], subject: markup, body: 'pay\u202eme' });
  await ask(sql, { sql: `SELECT 1;${'\n'.repeat(200)}DELETE FROM padded` });
  const odd = JSON.parse('{"sql":"DROP TABLE odd","__proto__":{"cascade":true}}');
  await gatehouse.api('POST', `/agents/${agentId}/calls`, { name: sql, arguments: odd });
  await visit(page, '/approvals');
  await expect(cardOf(page, 'DROP TABLE odd')).toContainText('__proto__.cascade');
  const card = cardOf(page, 'a@acme.test');
  for (const text of [markup, '<i>Agent</i>', 'pay‹U+202E›me', 'hidden characters'])
    await expect(card).toContainText(text);
  await expect(card.locator('img, i, a[href="/x"]')).toHaveCount(0);
  await card.getByRole('radio', { name: 'Raw' }).click();
  await expect(card.getByRole('figure', { name: 'raw arguments' })).toContainText('"body": "pay‹U+202E›me"');

  await cardOf(page, 'SELECT 1;')
    .getByRole('button', { name: /characters are not shown/ })
    .click();
  await expect(cardOf(page, 'SELECT 1;').getByRole('figure')).toContainText('DELETE FROM padded');
  await expectAccessible(page);
});

test('a hundred cards, one of them huge, can be read and declined', async ({ page, gatehouse }) => {
  await shopClient(gatehouse, 'Runaway');
  const huge = await ask(email, { to: ['huge@acme.test'], subject: 'Huge', body: 'word '.repeat(600_000) });
  for (let n = 1; n < 100; n++) await ask(sql, { sql: `DROP TABLE t${n}` });
  await visit(page, '/approvals');
  await expect(page.getByText('Oldest 25 of 100')).toBeVisible();
  await expect(approve(cardOf(page, 'huge@acme.test'))).toHaveCount(0);
  await page.getByRole('link', { name: 'Read and decide' }).click();
  await expect(page).toHaveURL(`/approvals/${huge.approvalId}`);
  await expect(page.getByRole('button', { name: /of 3,000,000 characters are not shown/ })).toBeVisible();

  await visit(page, '/approvals');
  await button(page, 'Decline all shown').click();
  await button(page, 'Decline 25 calls').click();
  await expect(page.getByText('Oldest 25 of 75')).toBeVisible();
});

test('a card with many long values does not push the next one out of sight', async ({ page, gatehouse }) => {
  await shopClient(gatehouse, 'Wordy');
  const notes = Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`note${n}`, 'line\n'.repeat(15)]));
  await ask(sql, { sql: 'DROP TABLE tall_one', ...notes });
  await ask(email, { to: ['next@acme.test'], subject: 'One long value', body: 'word '.repeat(1000) });
  await page.setViewportSize({ width: 375, height: 740 });
  await visit(page, '/approvals');
  await expect(cardOf(page, 'next@acme.test')).toBeInViewport();
  await expect(approve(cardOf(page, 'next@acme.test'))).toBeVisible();
  await expect(cardOf(page, 'tall_one')).toContainText('Open the card to read them.');
  await expect(approve(cardOf(page, 'tall_one'))).toHaveCount(0);
  await page.getByRole('link', { name: 'Read and decide' }).click();
  await expect(cardOf(page, 'tall_one')).toContainText('note9');
});

test('a waiver given on a card covers those recipients, until it is ended', async ({ page, gatehouse }) => {
  await shopClient(gatehouse, 'Mailer');
  const mail = (to, subject) => ask(email, { to: [to], subject, body: 'Hello' });
  await mail('team@acme.test', 'One');
  await visit(page, '/approvals');
  await button(page, 'Stop asking…').click();
  await expect(page.getByLabel('Value of condition 1')).toHaveValue('team@acme.test');
  await page.getByLabel('Calls a day').fill('5');
  await expectAccessible(page);
  await button(page, 'Approve and give the waiver').click();
  await expect(cardOf(page, 'team@acme.test')).toContainText('Approved, not run yet');
  expect((await mail('team@acme.test', 'Two')).status).toBe('ran');
  expect((await mail('other@acme.test', 'Two')).status).toBe('pending');

  await visit(page, '/connections/sample-shop/rules');
  await expect(page.getByRole('row', { name: 'Mailer' })).toContainText('1 of 5');
  await expectAccessible(page);
  await button(page, 'End the waiver for send_email').click();
  await expect(page.getByText('No waivers.')).toBeVisible();
  expect((await mail('team@acme.test', 'Three')).status).toBe('pending');

  await button(page, 'Add a waiver').click();
  await page.getByLabel('Agent', { exact: true }).selectOption('Mailer');
  await page.getByLabel('Tool', { exact: true }).selectOption('send_email');
  await page.getByLabel('Argument of condition 1').fill('to');
  await page.getByLabel('Comparison of condition 1').selectOption('ends with');
  await page.getByLabel('Value of condition 1').fill('@acme.test');
  await button(page, 'Give the waiver').click();
  await expect(page.getByRole('row', { name: 'Mailer' })).toBeVisible();
  expect((await mail('other@acme.test', 'Four')).status).toBe('ran');
});

test('a rule is tried against the log, then asks, blocks and goes', async ({ page, gatehouse }) => {
  await shopClient(gatehouse, 'Reader');
  const read = (id) => ask('mcp__sample-shop__get_ticket', { id });
  for (const id of [1, 4, 4]) await read(id);
  await visit(page, '/connections/sample-shop/rules');
  await button(page, 'Add a rule').click();
  await page.getByLabel('Tool', { exact: true }).selectOption('get_ticket');
  await button(page, 'Add condition').click();
  await expect(page.locator('datalist option')).toHaveAttribute('value', 'id');
  await page.keyboard.type('id');
  await page.getByLabel('Comparison of condition 1').selectOption('is more than');
  await button(page, 'Save rule').click();
  await expect(page.getByText('Condition 1 needs a value to compare with.')).toBeVisible();
  await page.getByLabel('Value of condition 1').fill('3');
  await expect(page.getByText(/Would have asked about 2 of the last \d/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Save rule').click();
  await expect(page.getByRole('row', { name: 'get_ticket' })).toContainText('Always ask');
  expect([(await read(1)).status, (await read(4)).status]).toEqual(['ran', 'pending']);

  await button(page, 'Edit the rule for get_ticket').click();
  await page.getByRole('radio', { name: 'Block' }).click();
  await button(page, 'Save rule').click();
  await expect(page.getByRole('row', { name: 'get_ticket' })).toContainText('Block');
  expect(await read(5)).toMatchObject({ status: 'refused', reason: 'blocked-by-rule' });
  await button(page, 'Remove the rule for get_ticket').click();
  await button(page, 'Remove rule').click();
  await expect(page.getByText('No rules,')).toBeVisible();
  expect((await read(5)).status).toBe('ran');
});

test('the playground explains, refuses to round, and runs through a card', async ({ page, gatehouse }) => {
  const agentId = await shopClient(gatehouse, 'Player');
  const calls = async () => (await gatehouse.api('GET', `/calls?agentId=${agentId}`)).items;
  await visit(page, `/playground?agent=${agentId}&tool=get_ticket`);
  await page.getByLabel('id', { exact: true }).fill('9007199254740993');
  await button(page, 'Run').click();
  await expect(page.getByText('beyond 2^53')).toBeVisible();
  await page.getByLabel('id', { exact: true }).fill('1');
  await page.getByRole('radio', { name: 'JSON' }).click();
  await expect(page.getByLabel('Arguments as JSON')).toHaveValue('{\n  "id": 1\n}');
  await button(page, 'What would happen?').click();
  await expect(page.getByText('It would run without a card')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Tool', { exact: true }).selectOption('send_email');
  await page.getByLabel('to', { exact: true }).fill('a@play.test\nb@play.test');
  await page.getByLabel('subject', { exact: true }).fill('Hello');
  await page.getByLabel('body', { exact: true }).fill('From the playground');
  await button(page, 'What would happen?').click();
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Email 2 people at play.test');
  await gatehouse.api('PATCH', `/agents/${agentId}`, { access: 'read' });
  await button(page, 'What would happen?').click();
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('agent-read-only');
  await gatehouse.api('PATCH', `/agents/${agentId}`, { access: 'all' });
  expect(await calls()).toEqual([]);

  await button(page, 'Run').click();
  await approve(page).click();
  await expect(answerIn(page)).toContainText('placedInOutbox');
  expect((await calls()).map(({ status }) => status)).toEqual(['ran', 'pending']);
  await expectAccessible(page);
});

test('an approver decides their own cards without waivers, and an auditor only reads', async ({
  gatehouse,
  pageAs,
}) => {
  await shopClient(gatehouse, 'Shared');
  const { approvalId } = await ask(email, { to: ['roles@acme.test'], subject: 'Roles', body: 'Hello' });

  const auditor = await pageAs('auditor');
  await visit(auditor, '/approvals');
  await expect(cardOf(auditor, 'roles@acme.test')).toContainText('An owner or an approver can decide it.');
  await expect(auditor.getByRole('button', { name: /Decline|, once$/ })).toHaveCount(0);
  await visit(auditor, '/playground');
  await expect(auditor.getByText('Your role cannot open this page')).toBeVisible();

  const approver = await pageAs('approver', ['sample-shop']);
  await visit(approver, '/');
  await expect(approver).toHaveURL('/approvals');
  await expect(approve(approver)).toBeVisible();
  await expect(button(approver, 'Stop asking…')).toHaveCount(0);
  await approve(approver).click();
  await expect(approver.getByText('Approved by Test approver.')).toBeVisible();
  expect((await ask('gatehouse_resume', { approvalId })).status).toBe('ran');
});

test('the phone page says that links are local, and ends in a QR code once they are not', async ({
  page,
  gatehouse,
}) => {
  await visit(page, '/settings/phone');
  await expect(page.getByText('Links only work on this machine')).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  await expectAccessible(page);

  await page.goto('about:blank');
  await gatehouse.stop();
  gatehouse.env.GATEHOUSE_URL = 'http://gatehouse.example.test';
  await gatehouse.start();
  await visit(page, '/settings/phone');
  await expect(page.getByRole('img', { name: 'QR code for http://gatehouse.example.test/approvals' })).toBeVisible();
  await expect(page.getByText('This address is not encrypted')).toBeVisible();
  await expectAccessible(page);
});
