import { expect, expectAccessible, leaveBy, test, visit } from './support/browser';
import { connectClient } from './support/clients';
import { scriptedServer, tool } from './support/servers/scripted-server';

const readNote = 'mcp__notes__read_note';
const opened = [];
test.afterAll(() => Promise.all(opened.map((part) => part.close())));

async function signIn(page) {
  await visit(page, '/connections/notes');
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Sign in to Notes' })).toBeVisible();
  await leaveBy(page, 'Allow');
  await expect(page).toHaveURL(/\/connections\/notes/);
  await expect(page.getByText('Connected', { exact: true }).first()).toBeVisible();
}

test('an owner signs in once, tokens are refreshed unseen, and a lapse is told to owner and agent', async ({
  page,
  gatehouse,
}) => {
  const server = await scriptedServer({ tools: [tool('read_note')], silent: true }, 'oauth');
  opened.push(server);
  const created = await gatehouse.api('POST', '/connections', { id: 'notes', transport: server.transport });
  expect(created.status).toBe('needs-sign-in');
  await signIn(page);

  await gatehouse.api('PUT', '/connections/notes/grants', { allowedToolNames: ['read_note'] });
  const agent = await connectClient(gatehouse, (await gatehouse.addAgent()).key);
  opened.push(agent);
  const status = async () => (await agent.call(readNote)).outcome.status;
  expect(await status()).toBe('ran');

  await test.step('two successive refreshes', async () => {
    for (const expiries of [1, 2]) {
      server.update({ oauth: { expiries } });
      expect(await status()).toBe('ran');
      expect(server.events('refresh')).toHaveLength(expiries);
    }
  });

  await test.step('two concurrent calls share one refresh', async () => {
    server.update({ oauth: { expiries: 3 } });
    expect(await Promise.all([status(), status()])).toEqual(['ran', 'ran']);
    expect(server.events('refresh')).toHaveLength(3);
    expect(server.events('refused-grant')).toEqual([]);
    expect(server.calls()).toHaveLength(5);
  });

  await test.step('the sign-in survives a restart, and its token reaches nobody', async () => {
    await page.goto('about:blank');
    await gatehouse.stop();
    await gatehouse.start();
    await expect.poll(async () => (await gatehouse.api('GET', '/connections/notes')).status).toBe('connected');
    const { accessToken } = server.events('refresh').at(-1);
    server.update({ behaviours: { read_note: { text: `You sent ${accessToken}` } } });
    const { text } = await agent.call(readNote);
    expect(text).toContain('You sent');
    await visit(page, '/connections/notes');
    expect(text + (await page.content()) + gatehouse.output()).not.toContain(accessToken);
  });

  await test.step('a lapse keeps the tools listed, and says what is needed', async () => {
    server.update({ oauth: { revocations: 1 } });
    expect((await agent.call(readNote)).outcome).toMatchObject({
      status: 'failed',
      reason: 'connection-needs-sign-in',
    });
    expect(await agent.toolNames()).toContain(readNote);
    await expect(page.getByText('The sign-in to this server has lapsed')).toBeVisible();
    await expectAccessible(page);
    await signIn(page);
    expect(await status()).toBe('ran');
  });
});
