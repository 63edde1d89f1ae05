import { expect, expectAccessible, test, visit } from './support/browser';
import { connectClient, realServer } from './support/clients';

test('an owner creates, pauses, narrows and re-keys an agent, and its client feels each step', async ({
  page,
  gatehouse,
}) => {
  const memory = realServer('memory', [], { MEMORY_FILE_PATH: `${gatehouse.storage.dataDir}/notes` });
  await gatehouse.addServer('notes', memory, ['read_graph']);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const shownKey = () => page.getByRole('figure', { name: 'agent key' }).locator('code').innerText();

  await visit(page, '/agents/new');
  await page.getByLabel('Name').fill('Editor');
  await expectAccessible(page);
  await press('Create agent');
  const key = await shownKey();
  await page.getByLabel('Client', { exact: true }).selectOption('Cursor');
  const setup = JSON.parse(await page.getByRole('figure', { name: 'set-up for Cursor' }).locator('code').innerText());
  expect(setup.mcpServers.gatehouse).toEqual({
    url: `${gatehouse.url}/mcp`,
    headers: { Authorization: `Bearer ${key}` },
  });
  await page.getByRole('link', { name: 'Done' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'mcp__notes__read_graph' })).toBeVisible();
  await expect(page.getByText('No calls yet')).toBeVisible();
  expect(await page.content()).not.toContain(key);

  const agent = await connectClient(gatehouse, key);
  const status = async () => (await agent.call('mcp__notes__read_graph')).outcome.status;
  expect(await status()).toBe('ran');
  await expect(page.getByText('No calls yet')).toBeHidden();
  await expectAccessible(page);

  await press('Pause Editor');
  await expect(page.getByText('until an owner resumes it')).toBeVisible();
  expect(await status()).toBe('refused');
  await press('Resume Editor');
  await expect.poll(status).toBe('ran');

  await page.getByRole('radio', { name: 'Read only' }).check();
  await gatehouse.api('PATCH', new URL(page.url()).pathname, { connectionIds: ['notes'] });
  await press('Save changes');
  await expect(page.getByRole('listitem').filter({ hasText: 'mcp__notes__read_graph' })).toBeHidden();
  expect(await gatehouse.api('GET', new URL(page.url()).pathname)).toMatchObject({
    access: 'read',
    connectionIds: ['notes'],
  });
  expect(await agent.toolNames()).not.toContain('mcp__notes__read_graph');

  await press('Replace key');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Replace key' }).click();
  const rekeyed = await connectClient(gatehouse, await shownKey());
  expect(await rekeyed.toolNames()).toContain('gatehouse_status');
  await expect(agent.toolNames()).rejects.toMatchObject({ code: 401 });
  await Promise.all([agent.close(), rekeyed.close()]);
});
