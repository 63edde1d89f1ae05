import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { fillWithData, owner, runCommand } from '@/e2e/support/backups';
import { connectClient } from '@/e2e/support/clients';
import { createStorage } from '@/e2e/support/database';
import { startGatehouse } from '@/e2e/support/gatehouse';

const gatehouse = await startGatehouse();
const { server, key, agent } = await fillWithData(gatehouse);
afterAll(async () => {
  await gatehouse.close();
  await server.close();
});

const { dataDir } = gatehouse.storage;
const file = join(dataDir, 'one.backup');
const run = (...args) => runCommand(gatehouse.env, ...args);
const said = (status, pattern) => ({ status, output: expect.stringMatching(pattern) });
let head = '';

test('verify and reset-password go through the running server, and restore refuses', async () => {
  const verified = await run('audit', 'verify');
  expect(verified).toEqual(said(0, /The log is intact/));
  head = /Head: (\S+)/.exec(verified.output)[1];
  expect(await run('audit', 'verify', '--head', head.replace(/^\d+/, '9999'))).toEqual(said(1, /The log was cut off/));
  expect(await run('reset-password', owner.email)).toEqual(said(0, /reset-password\?token=/));
  expect(await run('reset-password', 'nobody@example.test')).toEqual(said(1, /^Nobody here has the email address/));
  expect(await run('restore', file, '--force')).toEqual(said(1, /stop it before restoring/));
});

test('a backup is made while calls go on, and never replaces another kind of file', async () => {
  let done = false;
  const backup = run('backup', file).finally(() => {
    done = true;
  });
  while (!done) expect((await agent.call('mcp__shop__read_order')).outcome.status).toBe('ran');
  expect(await backup).toEqual(said(0, /keep a copy of GATEHOUSE_SECRET/));
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const notes = join(dataDir, 'notes.txt');
  writeFileSync(notes, 'mine');
  expect(await run('backup', notes)).toEqual(said(1, /exists and is not a Gatehouse backup/));
  expect(readFileSync(notes, 'utf8')).toBe('mine');
  expect(await run('backup', join(dataDir, 'absent', 'x'))).toEqual(said(1, /cannot be written/));
  expect(readdirSync(dataDir).filter((name) => /partial|tmp/.test(name))).toEqual([]);
  await agent.close();
});

test('with no server, verify opens the database itself', async () => {
  await gatehouse.stop('SIGKILL');
  expect(await run('audit', 'verify', '--head', head)).toEqual(said(0, /the saved head is among them/));
});

test('the backup serves from a new embedded database, with its open card expired', async () => {
  const storage = await createStorage('embedded');
  const env = { ...gatehouse.env, GATEHOUSE_DATA_DIR: storage.dataDir, DATABASE_URL: undefined };
  expect(await runCommand(env, 'restore', file)).toEqual(said(0, /expired: 1\./));
  const restored = await startGatehouse({ storage });
  onTestFinished(() => restored.close().then(storage.remove));

  expect(restored.setupLink()).toBeUndefined();
  expect((await restored.api('GET', '/approvals?status=pending')).items).toEqual([]);
  expect(await restored.api('POST', '/chain/verify', { head })).toMatchObject({ problem: null, savedHead: 'matches' });
  const again = await connectClient(restored, key);
  await expect
    .poll(async () => (await again.call('mcp__shop__read_order')).outcome.status, { timeout: 30_000 })
    .toBe('ran');
  await again.close();
});
