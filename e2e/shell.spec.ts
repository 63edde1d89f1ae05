import { expect, expectAccessible, test, visit } from './support/browser';
import { connectClient } from './support/clients';
import { scriptedServer, tool } from './support/servers/scripted-server';

let server: Awaited<ReturnType<typeof scriptedServer>>;
let agent: Awaited<ReturnType<typeof connectClient>>;
let notes = 0;

test.beforeEach(async ({ gatehouse }) => {
  if (server) return;
  server = await scriptedServer({ tools: [tool('list_notes'), tool('delete_note')] });
  await gatehouse.addServer('notes', server.transport);
  agent = await connectClient(gatehouse, (await gatehouse.addAgent({ holdSeconds: 0 })).key);
});

test.afterEach(async ({ gatehouse }) => {
  for (const { id } of (await gatehouse.api('GET', '/approvals?status=pending')).items) {
    await gatehouse.api('POST', `/approvals/${id}/decision`, { decision: 'decline' });
  }
});

test.afterAll(() => Promise.all([agent.close(), server.close()]));

const openCard = () => agent.call('mcp__notes__delete_note', { id: ++notes });
const approvalsLink = (page) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Approvals' });

test('a card is counted in more tabs than a browser has connections, also after the listening tab closes', async ({
  context,
}) => {
  const tabs = [];
  while (tabs.length < 7) {
    tabs.push(await context.newPage());
    await visit(tabs.at(-1), '/connections');
  }
  await openCard();
  for (const tab of tabs) await expect(tab).toHaveTitle('(1) Connections · Gatehouse');
  await tabs.pop().close();
  await openCard();
  for (const tab of tabs) await expect(approvalsLink(tab)).toHaveText('Approvals2 waiting');
});

const catchNotifications = (page) =>
  page.addInitScript(() => {
    document.hasFocus = () => false;
    globalThis.raised = [];
    globalThis.Notification = class {
      static permission = 'granted';
      constructor(title) {
        globalThis.raised.push(title);
      }
    };
  });

test('a card raises a browser notification when the window is not in front', async ({ page }) => {
  await catchNotifications(page);
  await visit(page, '/connections');
  await openCard();
  await expect.poll(() => page.evaluate(() => globalThis.raised)).toEqual(['1 call is waiting for your approval']);
});

test('a card that arrives as another is decided raises one too', async ({ page, gatehouse }) => {
  const { approvalId } = (await openCard()).outcome;
  await catchNotifications(page);
  await visit(page, '/connections');
  // The page hears of both changes in one refresh, so its count of cards never moves.
  let letThrough: (value?: unknown) => void;
  const both = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(/_rsc=/, (route) => both.then(() => route.continue()));
  await gatehouse.api('POST', `/approvals/${approvalId}/decision`, { decision: 'decline' });
  await openCard();
  letThrough();
  await expect.poll(() => page.evaluate(() => globalThis.raised)).toEqual(['1 call is waiting for your approval']);
});

test('an approver can switch on browser notifications', async ({ pageAs }) => {
  const page = await pageAs('approver');
  await visit(page, '/settings/account');
  await page.getByRole('link', { name: 'Notifications' }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['In this browser']);
});

test('a change is not lost when a link is followed while the page is being refreshed', async ({ page }) => {
  await visit(page, '/connections');
  await openCard();
  await expect(approvalsLink(page)).toHaveText('Approvals1 waiting');
  const held = [];
  await page.route(/\/connections\?_rsc=/, (route) => held.push(route));
  await openCard();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Agents' }).click();
  await Promise.all(held.map((route) => route.continue()));
  await expect(page).toHaveTitle('(2) Agents · Gatehouse');
});

test('one click pauses everything, and one resumes', async ({ page }) => {
  await visit(page, '/connections');
  await page.getByRole('button', { name: 'Pause everything' }).click();
  await expect(page.getByText('Everything is paused')).toBeVisible();
  expect((await agent.call('mcp__notes__list_notes')).outcome.status).toBe('refused');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Resume everything' }).click();
  await expect(page.getByText('Everything is paused')).toBeHidden();
  expect((await agent.call('mcp__notes__list_notes')).outcome.status).toBe('ran');
});

test('across a restart the page says so, keeps what was typed, and catches up', async ({ page, gatehouse }) => {
  await visit(page, '/connections/new');
  await page.getByLabel('Paste a command or URL').fill('half a command');
  await gatehouse.stop();
  await expect(page.getByText('Gatehouse is not answering')).toBeVisible();
  await gatehouse.start();
  await gatehouse.api('PUT', '/paused', { paused: true });
  await expect(page.getByText('Everything is paused')).toBeVisible();
  await expect(page.getByText('Gatehouse is not answering')).toBeHidden();
  await expect(page.getByLabel('Paste a command or URL')).toHaveValue('half a command');
  await gatehouse.api('PUT', '/paused', { paused: false });
});

test('on a phone, an approver gets only their own sections, picks a theme and signs out', async ({ pageAs }) => {
  const page = await pageAs('approver');
  await page.setViewportSize({ width: 375, height: 740 });
  await visit(page, '/settings/account');
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText(['Approvals', 'Settings']);
  await expect(page.getByRole('button', { name: 'Pause everything' })).toHaveCount(0);
  async function openAccountMenu() {
    await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('button', { name: 'Account:' }).click();
  }
  await openAccountMenu();
  await page.getByRole('menuitemradio', { name: 'Dark' }).click();
  await visit(page, '/settings/account');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(12, 13, 17)');
  await openAccountMenu();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/sign-in');
  await page.goto('/settings/account');
  await expect(page).toHaveURL(/\/sign-in\?next=/);
});
