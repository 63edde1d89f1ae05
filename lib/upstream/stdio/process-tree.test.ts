import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { patiently, serverForTest, upstreamForTest } from '@/e2e/support/servers/open-upstream';
import { serverPath, tool } from '@/e2e/support/servers/scripted-server';
import { followGroups, readProcessTable } from './process-table';

const crashes = Number(process.env.TEST_CRASHES ?? 4);

async function untidyServer(env = {}) {
  const server = await serverForTest({ tools: [tool('crash')], behaviours: { crash: { exit: 1 } } });
  const script = server.transport.args[1];
  const groups = new Set<number>();
  return {
    script,
    transport: { ...server.transport, args: [serverPath('untidy'), script], env },
    /** Notes the process groups of the server that runs now, and gives its leader. */
    note() {
      const table = readProcessTable();
      const { group } = table.find(({ pid }) => pid === server.events('start').at(-1).pid);
      for (const found of followGroups(new Set([group]), table)) groups.add(found);
      return group;
    },
    groups,
    alive: () => readProcessTable().filter(({ group }) => groups.has(group)),
  };
}

test(`no process is left after ${crashes} crashes of a server started through npx`, {
  timeout: crashes * 30_000,
}, async () => {
  const server = await untidyServer();
  const cwd = dirname(server.script);
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{}');
  symlinkSync(serverPath('untidy'), join(cwd, 'node_modules/.bin/untidy'));
  const args = ['--offline', '--no', 'untidy', server.script];
  const { upstream, call, seen } = upstreamForTest({ type: 'stdio', command: 'npx', args, cwd });

  for (let crash = 0; crash < crashes; crash++) {
    await upstream.refresh();
    expect(upstream.state.status).toBe('connected');
    const leader = server.note();
    expect(server.alive().length).toBeGreaterThanOrEqual(3);
    expect(server.alive().filter(({ group }) => group !== leader)).toEqual([]);
    // In turn the server dies under npx, and npx dies over the server.
    if (crash % 2) process.kill(leader, 'SIGKILL');
    else await call('crash');
    await expect.poll(() => seen.states.filter(({ status }) => status === 'down'), patiently).toHaveLength(crash + 1);
  }
  await upstream.close();
  expect(server.groups.size).toBe(crashes);
  expect(server.alive()).toEqual([]);
});

test.each(['is closed', 'crashes'])(
  'a helper that left the group and ignores SIGTERM ends when its server %s',
  async (how) => {
    const server = await untidyServer({ HELPER: 'stubborn' });
    const { upstream, call } = upstreamForTest(server.transport);
    await upstream.settled();
    server.note();
    expect(server.groups.size).toBe(2);

    if (how === 'crashes') await call('crash');
    await upstream.close();
    expect(server.alive()).toEqual([]);
  },
);

test('servers end when Gatehouse itself is killed', async () => {
  const server = await untidyServer({ HELPER: 'stubborn' });
  const args = ['--import', 'tsx', 'e2e/support/servers/host-upstream.ts', JSON.stringify(server.transport)];
  const host = spawn(process.execPath, args);
  onTestFinished(() => void host.kill('SIGKILL'));
  expect(String(await once(host.stdout, 'data'))).toBe('connected\n');
  server.note();
  expect(server.groups.size).toBe(2);

  host.kill('SIGKILL');
  await expect.poll(server.alive, patiently).toEqual([]);
});

test('only descendants are followed, in any order of the table', () => {
  const table = [
    { pid: 31, parent: 1, group: 30 },
    { pid: 30, parent: 11, group: 30 },
    { pid: 11, parent: 1, group: 10 },
    { pid: 50, parent: 1, group: 50 },
    { pid: 1, parent: 0, group: 1 },
  ];
  expect(followGroups(new Set([10, 99]), table)).toEqual(new Set([10, 30]));
});
