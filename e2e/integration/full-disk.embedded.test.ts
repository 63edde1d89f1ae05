import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { decide, eventually } from '@/e2e/support/cards';
import { outcomeOf, textOf } from '@/e2e/support/clients';
import { template } from '@/e2e/support/database-template';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { rawClient } from '@/e2e/support/raw-client';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';
import { smallDisk } from '@/e2e/support/small-disk';
import { wholeLog } from '@/e2e/support/whole-log';

const disk = smallDisk();
let gatehouse;
let server;
afterAll(() => Promise.all([gatehouse?.close(), server?.close()]).finally(disk.remove));

/** A disk that is full still has room in the files that it holds, so it can take a while to refuse. */
async function untilRefused(attempt, isRefused) {
  for (let tries = 0; tries < 300; tries++) {
    const answer = await attempt();
    if (isRefused(answer)) return answer;
  }
  throw new Error('Nothing was refused.');
}

test('a full disk refuses with the reason, loses nothing, and is recovered from', { timeout: 180_000 }, async () => {
  cpSync(template, join(disk.dataDir, 'postgres'), { recursive: true });
  gatehouse = await startGatehouse({ storage: { dataDir: disk.dataDir } });
  server = await scriptedServer({ tools: [tool('get_order'), tool('delete_order')] }, 'http');
  await gatehouse.addServer('shop', server.transport);
  const agent = rawClient(gatehouse, (await gatehouse.addAgent({ holdSeconds: 0 })).key);

  let serial = 0;
  const ran = [];
  async function call(name, args = { n: ++serial }) {
    const result = await agent.call(name, args);
    if (outcomeOf(result).status === 'ran') ran.push(outcomeOf(result).callId);
    return { ...outcomeOf(result), text: textOf(result) };
  }
  const saved = [];
  async function save() {
    const answer = await gatehouse.request('POST', '/agents', { name: `Agent ${++serial}` });
    if (answer.status === 200) saved.push(answer.body.id);
    return answer;
  }
  await call('mcp__shop__get_order');
  await save();
  const { approvalId } = await call('mcp__shop__delete_order');
  await decide(gatehouse, approvalId, 'approve');

  disk.fill(gatehouse.pid());
  const refusal = {
    status: 'refused',
    reason: expect.stringMatching(/^(log|database)-unavailable$/),
    text: expect.stringContaining('disk'),
  };
  expect(
    await untilRefused(
      () => call('mcp__shop__get_order'),
      ({ status }) => status !== 'ran',
    ),
  ).toMatchObject(refusal);
  expect(await untilRefused(save, ({ status }) => status !== 200)).toMatchObject({
    status: 503,
    body: { error: { code: 'unavailable', message: expect.stringMatching(/disk|database/) } },
  });
  expect(
    await untilRefused(
      () => call('mcp__shop__delete_order'),
      ({ status }) => status !== 'pending',
    ),
  ).toMatchObject(refusal);

  disk.free(gatehouse.pid());
  await eventually(async () => expect((await save()).status).toBe(200));
  await eventually(async () => expect((await call('mcp__shop__get_order')).status).toBe('ran'));
  expect((await call('gatehouse_resume', { approvalId })).status).toBe('ran');

  // What follows is read from the disk alone.
  await gatehouse.stop('SIGKILL');
  await gatehouse.start();
  const logged = (await wholeLog(gatehouse)).filter(({ status }) => status === 'ran' || status === 'unknown');
  expect(logged.map(({ id, status }) => [id, status]).sort()).toEqual(ran.map((id) => [id, 'ran']).sort());
  expect(server.calls()).toHaveLength(ran.length);
  expect((await gatehouse.api('GET', '/agents')).items.map(({ id }) => id)).toEqual(expect.arrayContaining(saved));
  expect(await gatehouse.api('POST', '/chain/verify', {})).toMatchObject({ problem: null });
});
