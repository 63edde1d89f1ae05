import { authenticatorCode } from './support/authenticator';
import { expect, expectAccessible, leaveBy, owner, test, visit } from './support/browser';
import { startOidcProvider } from './support/oidc-provider';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const shown = (page, name) => page.getByRole('figure', { name }).locator('code').innerText();

async function signIn(page, url, email) {
  await page.context().clearCookies();
  await visit(page, url);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(owner.password);
  await press(page, 'Sign in');
}

test('an invited person joins, turns on two-factor, signs in with it, and is removed', async ({
  page,
  browser,
  gatehouse,
}) => {
  const email = 'approver@example.test';
  await visit(page, '/settings/people');
  await press(page, 'Invite');
  await page.getByLabel('Email').fill(email);
  await expectAccessible(page);
  await press(page, 'Create link');
  const link = await shown(page, 'invitation link');
  await press(page, 'Done');

  const guest = await browser.newPage();
  await visit(guest, link);
  await guest.getByLabel('Name').fill('Test approver');
  await guest.getByLabel('Password').fill(owner.password);
  await leaveBy(guest, 'Create account');
  await expect(guest).toHaveURL(/\/approvals$/);
  expect((await guest.request.get(gatehouse.url, { maxRedirects: 0 })).status()).toBe(307);
  const row = page.getByRole('row', { name: 'Test approver' });
  await expect(row).toContainText('Password only');

  await visit(guest, `${gatehouse.url}/settings/account`);
  await press(guest, 'Set up');
  await guest.getByRole('dialog').getByLabel('Password').fill(owner.password);
  await press(guest, 'Continue');
  const setupKey = await shown(guest, 'set-up key');
  await guest.getByLabel('Code', { exact: true }).fill(authenticatorCode(setupKey));
  await press(guest, 'Turn on');
  expect((await shown(guest, 'backup codes')).split('\n')).toHaveLength(10);
  await expect(row).toContainText('Two-factor');

  await signIn(guest, `${gatehouse.url.replace('127.0.0.1', 'localhost')}/settings/account`, email);
  await guest.getByLabel('Code').fill('not-a-code');
  await press(guest, 'Verify');
  await expect(guest.getByText('neither a six-digit code')).toBeVisible();
  await guest.getByLabel('Code').fill(authenticatorCode(setupKey));
  await leaveBy(guest, 'Verify');
  await expect(guest.getByText(`You are signed in as ${email}, an approver.`)).toBeVisible();

  await expectAccessible(page);
  await press(page, 'Actions for Test approver');
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await press(page, 'Remove person');
  await expect(row).toBeHidden();
  await expect(guest).toHaveURL(/\/sign-in/);
  await visit(guest, link);
  await expect(guest.getByText('This invitation was used')).toBeVisible();
  await guest.close();
});

test('single sign-on lets an invited person in, and no stranger', async ({ page, gatehouse }) => {
  const provider = await startOidcProvider();
  await visit(page, '/settings/people');
  await press(page, 'Set up');
  await page.getByLabel('Provider’s name').fill(provider.settings.label);
  await page.getByLabel('Issuer URL').fill(provider.settings.issuer);
  await page.getByLabel('Client ID').fill(provider.settings.clientId);
  await page.getByLabel('Client secret').fill(provider.settings.clientSecret);
  await press(page, 'Check and save');
  await expect(page.getByRole('button', { name: 'Turn off' })).toBeVisible();
  await gatehouse.api('POST', '/invitations', { email: 'auditor@example.test', role: 'auditor' });

  async function signOnAs(email) {
    provider.user = { sub: email, email, email_verified: true, name: 'Test auditor' };
    await press(page, 'Continue with Acme ID');
    await leaveBy(page, 'Sign in at Acme');
  }
  await page.context().clearCookies();
  await visit(page, '/settings/account');
  await signOnAs('stranger@example.test');
  await expect(page.getByText('Nobody here has the email address')).toBeVisible();
  await expectAccessible(page);
  await signOnAs('auditor@example.test');
  await expect(page.getByText('You are signed in as auditor@example.test, an auditor.')).toBeVisible();
  await provider.close();
});

test('an admin token is shown once, has its role, and can be revoked', async ({ page, gatehouse }) => {
  await visit(page, '/settings/tokens');
  await press(page, 'Create a token');
  await page.getByLabel('Name').fill('Monitor');
  await press(page, 'Create token');
  const token = await shown(page, 'admin token');
  await press(page, 'Done');
  await expect(page.getByRole('row', { name: 'Monitor' })).toContainText('Auditor');
  await expectAccessible(page);
  const statusOf = async (method, body?) => (await gatehouse.request(method, '/agents', body, token)).status;
  expect([await statusOf('GET'), await statusOf('POST', { name: 'Never' })]).toEqual([200, 403]);

  await press(page, 'Revoke Monitor');
  await press(page, 'Revoke token');
  await expect(page.getByText('No admin tokens')).toBeVisible();
  expect(await statusOf('GET')).toBe(401);
});

test('forged forwarding headers do not dodge the limit on wrong passwords', async ({ request }) => {
  const statuses = [];
  for (let guess = 1; guess <= 11; guess++) {
    const forged = ['x-gatehouse-client-address', 'x-forwarded-for', 'x-real-ip'];
    const headers = Object.fromEntries(forged.map((name) => [name, `192.0.2.${guess}`]));
    const data = { email: 'guessed@example.test', password: `guess ${guess}` };
    statuses.push((await request.post('/api/auth/sign-in/email', { headers, data })).status());
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});
