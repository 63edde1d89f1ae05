import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectClient } from '../../e2e/support/clients.ts';
import { startGatehouse } from '../../e2e/support/gatehouse.ts';
import { root } from '../stamp.mjs';

const typeByEnding = { js: /javascript/, css: /text\/css/, woff2: /font/ };

/** Every page of the signed-in console whose path is fixed. */
const pages = readdirSync(join(root, 'app/(console)'), { recursive: true })
  .filter((file) => file.endsWith('page.tsx') && !file.includes('['))
  .map((file) => join('/', dirname(file).replace(/\([^)]*\)/g, '')));

async function checkConsole({ url, setupLink }) {
  const token = new URL(setupLink()).searchParams.get('token');
  const signUp = await fetch(`${url}/api/auth/setup`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: url },
    body: JSON.stringify({ token, name: 'The owner', email: 'owner@example.test', password: crypto.randomUUID() }),
  });
  assert.equal(signUp.status, 200, await signUp.text());
  const cookie = signUp.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');

  const assets = new Set();
  for (const page of pages) {
    const response = await fetch(url + page, { headers: { cookie } });
    const html = await response.text();
    assert.equal(response.status, 200, page);
    assert(html.includes('The owner'), `${page} does not show who is signed in.`);
    // A page that fails after its first byte still answers 200, and carries the error's digest.
    assert.doesNotMatch(html, /\\"digest\\":\\"\d/, `${page} failed on the server.`);
    for (const [asset] of html.matchAll(/\/_next\/static\/[^"\\]+/g)) assets.add(url + asset);
  }
  // The set grows by the fonts that a style sheet names.
  const endings = new Set();
  for (const asset of assets) {
    const response = await fetch(asset);
    const [text, ending] = [await response.text(), new URL(asset).pathname.split('.').at(-1)];
    assert.equal(response.status, 200, asset);
    assert.match(response.headers.get('content-type'), typeByEnding[ending] ?? /image/, asset);
    endings.add(ending);
    if (ending === 'css')
      for (const [, font] of text.matchAll(/url\(([^)]+\.woff2)\)/g)) assets.add(new URL(font, asset).href);
  }
  for (const ending of Object.keys(typeByEnding)) assert(endings.has(ending), `No page uses a .${ending} file.`);
}

async function checkSampleShop(gatehouse) {
  await gatehouse.api('POST', '/sample-shop', {});
  const agent = await connectClient(gatehouse, (await gatehouse.addAgent()).key);
  const run = (sql) => agent.call('mcp__sample-shop__execute_sql', { sql });
  try {
    assert.match((await run('SELECT 6 * 7 AS answer')).body, /\b42\b/);
    const held = run('DELETE FROM orders');
    const card = async () => (await gatehouse.api('GET', '/approvals?status=pending')).items[0];
    for (let tries = 300; tries > 0 && !(await card()); tries--) await sleep(100);
    await gatehouse.api('POST', `/approvals/${(await card()).id}/decision`, { decision: 'approve' });
    assert.equal((await held).outcome.status, 'ran');
  } finally {
    await agent.close();
  }
}

/** A first start of an installed Gatehouse, with a new home folder. To `user`, the package's folder is read-only. */
export async function checkServing(command, scratch, user) {
  const home = mkdtempSync(join(scratch, 'home-'));
  if (user) execFileSync('chown', [user, home]);
  const group = user && execFileSync('id', ['-g', user], { encoding: 'utf8' }).trim();
  const gatehouse = await startGatehouse({
    console: true,
    command: user ? ['setpriv', `--reuid=${user}`, `--regid=${group}`, '--clear-groups', ...command] : command,
    storage: {},
    // `npm run` puts the checkout's own commands on PATH.
    env: { HOME: home, PATH: process.env.PATH.replace(/[^:]*node_modules\/\.bin:/g, ''), GATEHOUSE_SECRET: undefined },
  });
  try {
    await checkConsole(gatehouse);
    await checkSampleShop(gatehouse);
    assert.equal(await gatehouse.stop(), 0);
    assert.doesNotMatch(gatehouse.output(), /"level":[456]0|Error|Warning|⚠/);
  } catch (error) {
    console.error(gatehouse.output());
    throw error;
  } finally {
    await gatehouse.close();
  }
}
