// Takes the README's pictures from a real Gatehouse, with real servers behind it. Run `npm run build` first.
import { mkdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { firstStop } from '@/components/first-run/sample-shop';
import { findBrowser } from '@/e2e/support/browser-path';
import { type Gatehouse, startGatehouse } from '@/e2e/support/gatehouse';

const folder = fileURLToPath(new URL('../docs/images', import.meta.url));
const maxBytes = 250_000;

const fileServer = createRequire(import.meta.url).resolve('@modelcontextprotocol/server-filesystem/dist/index.js');

async function furnish(gatehouse: Gatehouse) {
  // One name is misspelt, as in a hand-written allowlist, so that the report has something to explain.
  const reads = ['read_text_file', 'list_directory', 'search_file'];
  const filePicks = { allowedToolNames: [...reads, 'write_file'], readOnlyToolNames: reads };
  await gatehouse.addServer(
    'files',
    { type: 'stdio', command: process.execPath, args: [fileServer, folder] },
    filePicks,
    { label: 'Files' },
  );
  await gatehouse.addAgent({ name: 'Coding agent' });
  const { agentId } = await gatehouse.api('POST', '/sample-shop', {});
  await gatehouse.api('POST', `/agents/${agentId}/calls`, { name: firstStop.tool, arguments: firstStop.args });
}

async function save(page: Page, name: string, height: number) {
  const path = join(folder, `${name}.png`);
  await page.setViewportSize({ width: 1100, height });
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
  await page.screenshot({ path, animations: 'disabled' });
  const { size } = statSync(path);
  if (size > maxBytes) throw new Error(`${name}.png is ${size} bytes, over the ${maxBytes} that a picture may take.`);
  console.log(`docs/images/${name}.png, ${Math.round(size / 1000)} kB`);
}

async function takePictures(page: Page) {
  await page.goto('/approvals');
  await page.getByText('min left').waitFor();
  await page.getByRole('button', { name: 'Delete rows, once' }).click({ trial: true });
  await save(page, 'card', 650);

  await page.goto('/connections/files/report');
  await page.getByText('Did you mean').first().waitFor();
  await save(page, 'report', 1010);

  await page.goto('/connections/sample-shop/tools');
  await page.getByRole('radiogroup', { name: 'Access to send_email' }).waitFor();
  await save(page, 'picker', 900);
}

mkdirSync(folder, { recursive: true });
const browser = await chromium.launch({ executablePath: findBrowser() });
const gatehouse = await startGatehouse({ console: true });
try {
  const page = await browser.newPage({ baseURL: gatehouse.url, colorScheme: 'light', deviceScaleFactor: 1.5 });
  const token = new URL(gatehouse.setupLink() ?? '').searchParams.get('token');
  const data = { token, name: 'You', email: 'owner@example.test', password: crypto.randomUUID() };
  await page.request.post('/api/auth/setup', { data, failOnStatusCode: true });
  await furnish(gatehouse);
  await takePictures(page);
} finally {
  await Promise.all([browser.close(), gatehouse.close()]);
}
