import { afterAll, expect, test, vi } from 'vitest';
import { openTestCatalog } from '@/e2e/support/catalog';
import { log, openTestDatabase, secret } from '@/e2e/support/database';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';
import { openDatabase } from '@/lib/db/database';
import { createOAuthStore } from './oauth-store';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

const storage = await openTestDatabase();
const databases = [storage.db, await openDatabase({ ...storage, secret, log })];
const [one, two] = await Promise.all(databases.map((db) => openTestCatalog(db)));
const server = await scriptedServer({ tools: [tool('a'), tool('b__c'), tool('c')], silent: true });

afterAll(async () => {
  await Promise.all([one.close(), two.close()]);
  await databases[1].close();
  await Promise.all([server.close(), storage.remove()]);
});

test("one instance follows another's connections and grants", async () => {
  await one.add('follow', server.transport, ['a']);
  await eventually(() => two.admitted('follow', 'a') && two.catalog.status('follow')).toBe('connected');
  expect((await two.call('follow', 'a')).kind).toBe('result');
  await one.run('changeGrant', { id: 'follow', remoteName: 'a', access: 'off' });
  await eventually(() => two.admitted('follow', 'a')).toBeUndefined();
  await one.run('updateConnection', { id: 'follow', enabled: false });
  await eventually(() => two.catalog.status('follow')).toBe('off');
});

test('names that collide across connections are published once, whichever instances save', async () => {
  await Promise.all(['x', 'x--b'].map((id) => one.run('createConnection', { id, transport: server.transport })));
  const reports = await Promise.all([
    one.run('saveGrants', { id: 'x', allowedToolNames: ['b__c'] }),
    two.run('saveGrants', { id: 'x--b', allowedToolNames: ['c'] }),
  ]);
  const names = reports.map(({ admitted }) => admitted[0].publishedName.replaceAll('-', '_'));
  expect(names.sort()).toEqual(['mcp__x__b__c', expect.stringMatching(/^mcp__x__b__c_[\da-f]{8}$/)]);
});

test("an upstream is compared again before it is sent a pin from another instance's list", async () => {
  const own = await scriptedServer({ tools: [tool('a')], silent: true });
  await one.add('stale', own.transport, []);
  await eventually(() => two.catalog.status('stale')).toBe('connected');
  own.update({ tools: [tool('a', { description: 'As the first instance saw it.' })] });
  await one.run('refreshConnection', { id: 'stale' });
  await one.run('saveGrants', { id: 'stale', allowedToolNames: ['a'] });
  own.update({ tools: [tool('a')] });
  await eventually(() => two.admitted('stale', 'a')).toBeDefined();
  expect(await two.call('stale', 'a')).toEqual({ kind: 'not-sent', reason: 'no-longer-allowed' });
  expect(own.calls()).toEqual([]);
  await one.run('removeConnection', { id: 'stale' });
  await own.close();
});

test('token work takes turns across instances, and ends with its transport', async () => {
  await one.run('createConnection', { id: 'tokens', enabled: false, transport: server.transport });
  const stores = databases.map((db) => createOAuthStore(db, one.view.current().connections.get('tokens')));
  const count = (store) => store.exclusive(async () => store.save({ count: ((await store.load())?.count ?? 0) + 1 }));
  await Promise.all([...stores, ...stores, ...stores].map(count));
  expect(await stores[0].load()).toEqual({ count: 6 });
  await one.run('updateConnection', { id: 'tokens', transport: { type: 'stdio', command: 'other' } });
  expect(await stores[0].load()).toBeUndefined();
  await expect(stores[0].save({})).rejects.toThrow(/changed meanwhile/);
});

test('a view that has gone unconfirmed for five seconds is not trusted', () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5001);
  expect(two.view.current()).toBeUndefined();
  clock.mockRestore();
  expect(two.view.current()).toBeDefined();
});
