import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createStorage, log, secret } from '@/e2e/support/database';
import { openJournal } from '@/lib/audit/journal';
import { verifyChain } from '@/lib/audit/verify-chain';
import { openDatabase } from '@/lib/db/database';

const kills = Number(process.env.TEST_KILLS ?? 3);
const storage = await createStorage();
const { dataDir } = storage;
afterAll(storage.remove);

const reports = join(dataDir, 'reports');
const reported = (step) => readFileSync(reports, 'utf8').match(new RegExp(`(?<=^${step} ).{36}`, 'gm')) ?? [];

async function killWhen(condition) {
  const file = openSync(reports, 'a');
  const child = spawn(process.execPath, ['--import', 'tsx', 'e2e/support/write-until-killed.ts', dataDir], {
    stdio: ['ignore', 'inherit', 'inherit', file],
  });
  closeSync(file);
  const exited = once(child, 'exit');
  try {
    await expect.poll(() => child.exitCode !== null || condition(), { interval: 20, timeout: 90_000 }).toBe(true);
  } finally {
    child.kill('SIGKILL');
  }
  expect(await exited).toEqual([null, 'SIGKILL']);
}

test('kills during the first start and under load lose nothing', { timeout: (kills + 1) * 90_000 }, async () => {
  rmSync(join(dataDir, 'postgres'), { recursive: true });
  await killWhen(() => existsSync(join(dataDir, 'postgres.new', 'base')));
  for (let round = 0; round < kills; round++) {
    const enough = reported('changed').length + 5 + round;
    await killWhen(() => reported('changed').length >= enough);
  }

  const db = await openDatabase({ ...storage, secret, log });
  await (await openJournal({ db, dataDir, log })).close();
  const statuses = new Map((await db.query('SELECT id, status FROM "Call"')).map(({ id, status }) => [id, status]));
  const subjects = (await db.prisma.change.findMany()).map(({ subject }) => subject);
  const { problem } = await verifyChain(db);
  await db.close();

  expect(reported('ended').length).toBeGreaterThan(0);
  expect(reported('begun').filter((id) => !statuses.has(id))).toEqual([]);
  expect(reported('ended').filter((id) => statuses.get(id) !== 'ran')).toEqual([]);
  expect(subjects).toEqual(expect.arrayContaining(reported('changed')));
  expect(problem).toBeNull();
});
