import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { openTestCatalog } from '@/e2e/support/catalog';
import { log, openTestDatabase } from '@/e2e/support/database';
import { answerSignIn, scriptedServer, tool } from '@/e2e/support/servers/scripted-server';
import { newCallId, openJournal } from '@/lib/audit/journal';
import { createDataFolderTest } from '@/lib/gateway/data-folder-paths';
import { redactText } from '@/lib/policy/results/redact';
import { builtInOwner } from '@/lib/view/principals';
import { screenSetting } from '@/lib/view/settings';
import { useWaiver } from './waivers';

const { db, dataDir, remove } = await openTestDatabase();
const journal = await openJournal({ db, dataDir, log });
const node = await openTestCatalog(db, { journal, gateway: { namesDataFolder: createDataFolderTest(dataDir) } });
const servers = [];
const id = 'srv';
const minutes = 60_000;
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const reworded = (name) => tool(name, { description: 'Reworded.' });
const refusal = (name) => node.view.current().connections.get(id).refusals.get(name);

async function serve(script, kind) {
  servers.push(await scriptedServer(script, kind));
  return servers.at(-1);
}

async function addAgent() {
  const data = {
    id: randomUUID(),
    name: 'Agent',
    holderId: builtInOwner.id,
    access: 'all',
    holdSeconds: 1,
    toolMode: 'list',
  };
  await db.transact(async (tx) => {
    await tx.prisma.agent.create({ data });
    tx.announce({ topic: 'view' });
  });
  return data.id;
}

const told = async (kind) => (await db.prisma.delivery.findMany({ where: { kind } })).map(({ title }) => title);

const kinds = ['tools-changed', 'connection-down'];
await db.prisma.channel.create({ data: { id: randomUUID(), name: 'Hook', destination: '', kinds } });

afterEach(async () => {
  vi.restoreAllMocks();
  for (const each of node.view.latest().connections.keys()) await node.run('removeConnection', { id: each });
  await db.prisma.delivery.deleteMany();
  await Promise.all(servers.splice(0).map((server) => server.close()));
});

afterAll(async () => {
  await node.close();
  await journal.close();
  await remove();
});

test('the hourly comparison finds a silent change, and tells the owner once', async () => {
  const server = await serve({ tools: [tool('a'), tool('b')], silent: true });
  await node.add(id, server.transport, ['a', 'b']);
  server.update({ tools: [reworded('a'), tool('b')] });
  await node.catalog.tend(Date.now() + 59 * minutes);
  expect(refusal('a')).toBeUndefined();
  await node.catalog.tend(Date.now() + 61 * minutes);
  expect(refusal('a')).toBe('definition-changed');
  await node.run('refreshConnection', { id });
  expect(await told('tools-changed')).toEqual(['srv changed a tool, withheld until reviewed']);
  const { items } = await node.run('listReports', { id });
  expect(items.map(({ cause }) => cause)).toEqual(['hourly', 'grants-saved', 'connected']);
  expect(items[0].changes).toEqual([{ remoteName: 'a', from: 'admitted', to: 'definition-changed', fields: [] }]);
});

test('a change that cannot be stored stops calls, and still counts after it is taken back', async () => {
  const server = await serve({ tools: [tool('a')], silent: true }, 'http');
  await node.add(id, server.transport, ['a']);
  const failing = vi.spyOn(db, 'transact').mockRejectedValue(new Error('disk full'));
  server.update({ tools: [reworded('a')] });
  await node.catalog.refresh(id, builtInOwner);
  expect(await node.call(id, 'a')).toEqual({ kind: 'not-sent', reason: 'connection-down' });
  server.update({ tools: [tool('a')] });
  failing.mockRestore();
  await eventually(() => node.catalog.status(id)).toBe('connected');
  expect((await node.run('listChangedTools', { id })).items).toMatchObject([
    { remoteName: 'a', changedBack: true, interim: { description: 'Reworded.' } },
  ]);
  expect(server.calls()).toEqual([]);
});

test('a server that is down keeps its tools, and is reported once it stays down', async () => {
  const server = await serve({ tools: [tool('a')] }, 'http');
  await node.add(id, server.transport, ['a']);
  await server.stop();
  expect(await node.run('refreshConnection', { id })).toMatchObject({
    status: 'down',
    admitted: [{ remoteName: 'a' }],
  });
  await node.catalog.tend(Date.now());
  expect(await told('connection-down')).toEqual([]);
  for (const later of [3, 4]) await node.catalog.tend(Date.now() + later * minutes);
  expect(await told('connection-down')).toEqual(['srv is down']);
  expect(node.admitted(id, 'a').listing.name).toBe('mcp__srv__a');
});

test('each agent gets its own upstream, checked against the pins and stopped when idle', async () => {
  const server = await serve({ tools: [tool('a')], silent: true });
  await node.add(id, server.transport, ['a'], { perAgent: true });
  const agents = [await addAgent(), await addAgent()];
  for (const agent of [agents[0], agents[1], agents[0]]) await node.call(id, 'a', agent);
  const [first, second, again] = server.events('call').map(({ pid }) => pid);
  expect([again === first, second === first]).toEqual([true, false]);
  await node.catalog.tend(Date.now() + 16 * minutes);
  expect(() => process.kill(first, 0)).toThrow('ESRCH');
  server.update({ tools: [reworded('a')] });
  expect(await node.call(id, 'a', agents[0])).toEqual({ kind: 'not-sent', reason: 'no-longer-allowed' });
  expect(refusal('a')).toBe('definition-changed');
});

test('OAuth tokens are sealed, redacted, and forgotten on signing out', async () => {
  const server = await serve({ tools: [tool('a')] }, 'oauth');
  expect(await node.run('createConnection', { id, transport: server.transport })).toMatchObject({
    status: 'needs-sign-in',
  });
  const { searchParams } = await answerSignIn((await node.run('beginConnectionSignIn', { id })).url);
  await expect(node.catalog.finishSignIn(searchParams, { ...builtInOwner, role: 'auditor' })).rejects.toThrow(/owner/);
  expect(await node.catalog.finishSignIn(searchParams, builtInOwner)).toEqual({ connectionId: id });
  await node.run('saveGrants', { id, allowedToolNames: ['a'] });
  server.update({ oauth: { expiries: 1 } });
  expect((await node.call(id, 'a')).kind).toBe('result');

  const { state } = await db.prisma.upstreamSignIn.findUnique({ where: { connectionId: id } });
  const token = JSON.parse(db.cipher.open(state)).active.tokens.access_token;
  expect(redactText(token, node.view.current().connections.get(id).screens)).not.toContain(token);
  expect(await node.run('signOutConnection', { id })).toMatchObject({ status: 'needs-sign-in' });
  expect(await node.run('getConnection', { id })).toMatchObject({ signedIn: false, admittedCount: 1 });
});

test('a reload keeps what did not change, and a failed one refuses until it recovers', async () => {
  const server = await serve({ tools: [tool('a'), tool('b')] });
  await node.add(id, server.transport, ['a', 'b']);
  const before = node.view.current();
  await addAgent();
  expect(node.view.current().connections).toBe(before.connections);
  await node.run('saveRule', { id, remoteName: 'b', mode: 'block' });
  expect(node.admitted(id, 'a')).toBe(before.tools.get('mcp__srv__a'));
  expect(node.admitted(id, 'b').rules).toEqual([{ mode: 'block', conditions: [] }]);

  const failing = vi.spyOn(screenSetting, 'read').mockRejectedValue(new Error('unreadable'));
  await node.run('changeGrant', { id, remoteName: 'a', access: 'off' });
  expect(node.view.current()).toBeUndefined();
  failing.mockRestore();
  await eventually(() => node.view.current()?.tools.has('mcp__srv__a')).toBe(false);
});

test('of saves that start from the same picks, one wins', async () => {
  const names = ['a', 'b', 'c', 'd'];
  await node.add(id, (await serve({ tools: names.map((name) => tool(name)) })).transport, []);
  const { grantsVersion } = await node.run('getSurface', { id });
  const saves = names.map((name) => node.run('saveGrants', { id, grantsVersion, allowedToolNames: [name] }));
  const won = (await Promise.allSettled(saves)).filter(({ status }) => status === 'fulfilled');
  expect(won).toHaveLength(1);
  expect((await node.run('getReport', { id })).admitted).toEqual(won[0].value.admitted);
});

test("a rule is tried on logged calls, and a waiver's daily count holds under concurrency", async () => {
  await node.add(id, (await serve({ tools: [tool('send_email')] })).transport, ['send_email']);
  const [agentId, key] = [await addAgent(), { id, remoteName: 'send_email' }];
  for (const to of ['a@in.test', 'b@out.test', 'c@in.test']) {
    const call = {
      id: newCallId(),
      at: Date.now(),
      agentId,
      agentName: 'Agent',
      connectionId: id,
      verdict: null,
      category: null,
    };
    await journal.end(
      { ...call, toolId: 'mcp__srv__send_email', arguments: JSON.stringify({ to }) },
      { status: 'ran', durationMs: 1 },
    );
  }
  const conditions = [{ path: 'to', operator: 'ends-with', value: '@in.test' }];
  expect((await node.run('tryRule', { ...key, mode: 'ask', conditions })).sentence).toBe(
    'Would have asked about 2 of the last 3.',
  );
  await expect(node.run('saveRule', { id, remoteName: 'sned_email', mode: 'block' })).rejects.toThrow(/no tool named/);

  await expect(node.run('saveWaiver', { ...key, agentId, category: 'send', conditions })).rejects.toThrow(
    /daily count/,
  );
  await expect(node.run('saveWaiver', { ...key, agentId, category: 'unknown' })).rejects.toThrow(/duration/);
  await node.run('saveWaiver', { ...key, agentId, category: 'send', conditions, dailyLimit: 3 });
  const call = { connectionId: id, remoteName: 'send_email', agentId, arguments: { to: 'a@in.test', body: 'Hello' } };
  expect(await node.run('explainCall', call)).toMatchObject({ category: 'send', decision: 'waived' });
  const [waiver] = node.admitted(id, 'send_email').waivers;
  const uses = await Promise.all(Array.from({ length: 10 }, () => useWaiver(db, waiver, Date.now())));
  expect(uses.filter(Boolean)).toHaveLength(3);
  expect(await node.run('explainCall', call)).toMatchObject({ confirmation: 'confirm', decision: 'card' });
  expect(await useWaiver(db, waiver, Date.now() + 24 * 60 * minutes)).toBe(true);
  await node.run('removeWaiver', { id, waiverId: waiver.id });
  expect(await useWaiver(db, waiver, Date.now() + 48 * 60 * minutes)).toBe(false);
});

test('an id that is used again inherits nothing', async () => {
  const { transport } = await serve({ tools: [tool('a.b')] });
  const [{ publishedName }] = (await node.add(id, transport, ['a.b'])).admitted;
  await node.run('saveRule', { id, remoteName: 'a.b', mode: 'ask' });
  const exemptTools = [publishedName, 'mcp__srv__a.b', 'srv:a.b', 'srv-2:a.b'];
  await screenSetting.write(db.prisma, { injection: { exemptTools } });
  await node.run('removeConnection', { id });
  expect(node.view.current().removedConnectionIds).toContain(id);
  await node.run('createConnection', { id, transport });
  expect(refusal('a.b')).toBe('not-in-operator-allowlist');
  expect((await node.run('listRules', { id })).items).toEqual([]);
  expect((await node.run('listReports', { id })).items).toHaveLength(1);
  expect((await screenSetting.read(db.prisma)).injection.exemptTools).toEqual(['srv-2:a.b']);
});
