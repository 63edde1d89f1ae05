import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openTestCatalog } from '@/e2e/support/catalog';
import { openTestDatabase } from '@/e2e/support/database';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';
import { readOfferedTool } from '@/lib/policy/admission/offer';
import { reconcile } from './reconcile';
import { keptReports } from './report-history';

const { db, dataDir, remove } = await openTestDatabase();
const [node, server] = await Promise.all([openTestCatalog(db), scriptedServer({ tools: [tool('a')] })]);
afterAll(() => node.close().then(server.close).then(remove));

test("a server that keeps changing its list leaves only its last reports, and the owner's", async () => {
  await node.add('restless', server.transport, ['a']);
  for (let round = 0; round < keptReports + 5; round++) {
    const offer = [tool('a'), tool(`round_${round}`)].map(readOfferedTool);
    await db.transact((tx) => reconcile(tx, 'restless', { cause: 'list-changed' }, () => ({ offer })));
  }
  const { items } = await node.run('listReports', { id: 'restless', limit: 100 });
  expect(items.map(({ cause }) => cause)).toEqual([...Array(keptReports).fill('list-changed'), 'grants-saved']);
});

test('after an edit, the new process starts only once the old one has exited', async () => {
  const notes = join(dataDir, 'notes');
  // It takes its time to leave, as a server does that saves its state.
  const slowToLeave = `
    const note = (word) => require('node:fs').appendFileSync(${JSON.stringify(notes)}, word + ' ');
    note('start');
    process.on('SIGTERM', () => {}).on('exit', () => note('exit'));
    process.stdin.on('end', () => setTimeout(process.exit, 400));`;
  const preload = join(dataDir, 'slow.cjs');
  writeFileSync(preload, slowToLeave);
  const transport = (EDIT) => ({
    ...server.transport,
    args: ['--require', preload, ...server.transport.args],
    env: { EDIT },
  });
  await node.run('createConnection', { id: 'edited', transport: transport('1') });
  expect(await node.run('updateConnection', { id: 'edited', transport: transport('2') })).toMatchObject({
    status: 'connected',
  });
  expect(readFileSync(notes, 'utf8')).toBe('start exit start ');
});
