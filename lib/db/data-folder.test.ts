import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { claimDataFolder, loadSecret } from './data-folder';

const root = mkdtempSync(join(tmpdir(), 'gatehouse-'));
afterAll(() => rmSync(root, { recursive: true }));

test.each(['short', `é ${'long-'.repeat(45)}`])(
  'a folder is private and has one holder at a time (%#)',
  async (name) => {
    const dataDir = join(root, name);
    const first = await claimDataFolder(dataDir);
    expect(statSync(dataDir).mode & 0o777).toBe(0o700);
    await expect(claimDataFolder(dataDir)).rejects.toThrow(/Another Gatehouse is using the data folder/);
    await first.release();
    expect(readdirSync(join(dataDir, 'control'))).toEqual([]);
    await (await claimDataFolder(dataDir)).release();
  },
);

test('a frozen holder keeps the folder; when it is killed, only one of many takes over', async () => {
  const dataDir = join(root, 'held');
  mkdirSync(join(dataDir, 'control'), { recursive: true });
  const script = "require('node:net').createServer().listen('control/holder', () => console.log('listening'))";
  const holder = spawn(process.execPath, ['-e', script], { cwd: dataDir });
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
  holder.kill('SIGSTOP');
  await expect(claimDataFolder(dataDir)).rejects.toMatchObject({ code: 'conflict' });
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  const claims = await Promise.allSettled(Array.from({ length: 5 }, () => claimDataFolder(dataDir)));
  const won = claims.filter(({ status }) => status === 'fulfilled');
  expect(won).toHaveLength(1);
  await won[0].value.release();
});

test('a path that cannot be a folder is named', async () => {
  writeFileSync(join(root, 'file'), '');
  await expect(claimDataFolder(join(root, 'file'))).rejects.toThrow(/The data folder .*file cannot be used/);
});

test('the secret is made once and kept private; a given one wins; a short one is refused', () => {
  const secret = loadSecret(root);
  expect(statSync(join(root, 'secret')).mode & 0o777).toBe(0o600);
  writeFileSync(join(root, 'secret'), `\uFEFF${secret}\r\n`);
  expect(loadSecret(root)).toBe(secret);
  expect(loadSecret(root, 'x'.repeat(32))).toBe('x'.repeat(32));
  expect(() => loadSecret(root, 'short')).toThrow('GATEHOUSE_SECRET must be 32 characters or more.');
});
