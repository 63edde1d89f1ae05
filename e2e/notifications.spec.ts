import { expect, expectAccessible, test, visit } from './support/browser';
import { httpReceiver, mailReceiver } from './support/receivers';

test('an owner adds, tests, switches off and removes channels', async ({ page }) => {
  const [web, smtp] = await Promise.all([httpReceiver(), mailReceiver()]);
  const dialog = page.getByRole('dialog');
  const deliveries = page.getByRole('table', { name: 'Recent deliveries' });
  await visit(page, '/settings/notifications');
  await expect(page.getByText('No channels yet')).toBeVisible();

  await page.getByRole('button', { name: 'Add a channel' }).click();
  await dialog.getByRole('radio', { name: 'Webhook' }).click();
  await dialog.getByLabel('Webhook URL').fill(web.url('/private-path'));
  await dialog.getByRole('button', { name: 'Add channel' }).click();
  await expect(dialog.getByRole('figure', { name: 'signing secret' })).toContainText('whsec_');
  await dialog.getByRole('button', { name: 'Done' }).click();
  web.statuses.set('/private-path', 404);
  await page.getByRole('button', { name: 'Test Webhook' }).click();
  await expect(deliveries).toContainText('The receiver answered with HTTP 404.');

  const { host, port, user, password, from } = smtp.destination;
  await page.getByRole('button', { name: 'Add a channel' }).click();
  await dialog.getByRole('radio', { name: 'Email' }).click();
  const fields = {
    'Mail server': host,
    Port: String(port),
    'User name': user,
    Password: password,
    'From address': from,
  };
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await dialog.getByLabel('Encryption').selectOption('none');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Add channel' }).click();
  await page.getByRole('button', { name: 'Test Email' }).click();
  await expect(deliveries).toContainText('Sent');
  expect(smtp.mails).toMatchObject([{ to: ['owner@example.test'] }]);

  await visit(page, '/settings/notifications');
  expect(await page.content()).not.toMatch(new RegExp(`private-path|whsec_|${password}`));
  await expectAccessible(page);

  await page.getByRole('button', { name: 'More for Email' }).click();
  await page.getByRole('menuitem', { name: 'Switch off' }).click();
  await expect(page.getByRole('table', { name: 'Channels' })).toContainText('Off');
  await page.getByRole('button', { name: 'More for Webhook' }).click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await page.getByRole('button', { name: 'Remove channel' }).click();
  await expect(deliveries).not.toContainText('HTTP 404');
  web.close();
  await smtp.close();
});
