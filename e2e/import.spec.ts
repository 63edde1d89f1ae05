import { expect, expectAccessible, test, visit } from './support/browser';
import { realServer } from './support/clients';
import { scriptedServer, tool } from './support/servers/scripted-server';

test('a config goes from a file to the picker', async ({ page, gatehouse }) => {
  const key = 'typed-in-the-preview';
  const wiki = await scriptedServer({ tools: [tool('read_page')], requireHeaders: { 'x-key': key } }, 'sse');
  await gatehouse.api('POST', '/connections', { id: 'wiki', transport: wiki.transport, enabled: false });
  const mcpServers = {
    Mémoire: realServer('memory'),
    // It speaks SSE and does not say so.
    wiki: { url: wiki.transport.url, headers: { 'X-Key': '$WIKI_KEY' }, trust: true },
    gone: { command: '/no such folder/server' },
    '<b>odd</b>': { args: [] },
  };

  await visit(page, '/connections/import');
  const box = page.getByLabel('Paste or drop a config');
  await box.fill('{\n  "mcpServers": {\n    "a": {} "b": {}\n  }\n}');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByText('Line 3, column 13: A comma is missing')).toBeVisible();
  expect(await box.evaluate(({ value, selectionStart }) => value.slice(selectionStart, selectionStart + 3))).toBe(
    '"b"',
  );
  await expectAccessible(page);

  const asWindowsSavesIt = Buffer.from(`\uFEFF${JSON.stringify({ mcpServers })}`, 'utf16le');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'mcp.json'));
      return transfer;
    },
    [...asWindowsSavesIt],
  );
  await box.dispatchEvent('drop', { dataTransfer });

  const row = (name) => page.getByRole('listitem', { name });
  await expect(page.getByText(/"<b>odd<\/b>", line 1, column \d+: It has neither a command nor a URL/)).toBeVisible();
  await expect(row('wiki')).toContainText('Not carried over: trust');
  await expect(row('wiki').getByRole('checkbox')).not.toBeChecked();
  await row('wiki').getByRole('checkbox').check();
  await expect(row('wiki')).toContainText('A connection with this id exists');
  await row('wiki').getByLabel('ID', { exact: true }).fill('team-wiki');
  await row('wiki').getByLabel('WIKI_KEY').fill(key);
  await expectAccessible(page);
  expect((await gatehouse.api('GET', '/connections')).items).toHaveLength(1);

  await page.getByRole('button', { name: 'Connect 3 servers' }).click();
  await expect(row('Mémoire')).toContainText('Connected');
  await expect(row('wiki')).toContainText('Connected');
  await expect(row('gone')).toContainText('Added, but down');
  await expectAccessible(page);
  expect((await gatehouse.api('GET', '/connections/team-wiki/report')).admitted).toEqual([]);

  await page.getByRole('link', { name: 'Go on to pick tools' }).click();
  await expect(page).toHaveURL('/connections/memoire/tools');
  await wiki.close();
});
