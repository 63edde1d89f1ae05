import { afterAll, describe, expect, test } from 'vitest';
import { password, startIdentity, tokenOf } from '@/e2e/support/identity';
import { forgetConnection } from './forget-connection';

const site = await startIdentity();
afterAll(() => site.close());

describe('people', () => {
  test('one owner is left when all of them are removed or demoted at once', async () => {
    const owners = [await site.join('owner'), await site.join('owner'), await site.join('owner')];
    const [first, ...others] = owners.map(({ actor }) => actor.id);
    const outcomes = await Promise.allSettled([
      site.run('changeRole', { id: first, role: 'auditor' }),
      ...others.map((id) => site.run('removePerson', { id })),
    ]);
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      'The owner is the last owner. Make someone else an owner first.',
    ]);
    expect(await site.db.prisma.person.count({ where: { role: 'owner' } })).toBe(1);
  });

  test.each([
    ['removePerson', {}, undefined, 'person.removed'],
    ['changeRole', { role: 'auditor' }, 'auditor', 'person.role-changed'],
  ])('%s ends an owner’s power, and every way back in that they made', async (operation, input, role, action) => {
    const { actor, email, principal } = await site.join('owner');
    const bystander = await site.join('auditor');
    const agent = await site.run('createAgent', { name: 'Theirs' }, actor);
    const { token } = await site.run('createAdminToken', { name: 'Theirs', role: 'owner' }, actor);
    const second = await site.run('createAdminToken', { name: 'Its own', role: 'owner' }, await site.bearer(token));
    const invitation = await site.run('invitePerson', { email: 'alias@example.test', role: 'owner' }, actor);
    const reset = await site.run('createResetLink', { id: bystander.actor.id }, actor);

    await site.run(operation, { id: actor.id, ...input });

    expect((await principal())?.role).toBe(role);
    expect(site.agent(agent.key).holder?.role).toBe(role);
    expect((await site.run('getAgent', { id: agent.id })).status).toBe('stopped');
    expect([await site.bearer(token), await site.bearer(second.token)]).toEqual([undefined, undefined]);
    expect((await bystander.send('invitation/read', { token: tokenOf(invitation.link) })).status).toBe(404);
    expect((await bystander.send('reset/read', { token: tokenOf(reset.link) })).status).toBe(404);
    await expect(site.run('createAdminToken', { name: 'Late', role: 'owner' }, actor)).rejects.toThrow(
      'no longer an owner',
    );
    expect((await site.logged(email)).at(-1)).toBe(action);
  });

  test('an invitation works once, and not when replaced, withdrawn or expired', async () => {
    const email = 'once@example.test';
    const invite = () => site.run('invitePerson', { email, role: 'approver', connectionIds: ['shop'] });
    const accept = async ({ link }) =>
      (await site.visitor().send('invitation/accept', { token: tokenOf(link), name: 'Once', password })).status;
    const [replaced, withdrawn] = [await invite(), await invite()];
    expect(await accept(replaced)).toBe(404);
    await site.run('withdrawInvitation', { id: withdrawn.id });
    expect(await accept(withdrawn)).toBe(404);
    const expired = await invite();
    await site.db.prisma.invitation.update({ where: { email }, data: { expiresAt: new Date(0) } });
    expect(await accept(expired)).toBe(404);

    const open = await invite();
    expect((await Promise.all([accept(open), accept(open)])).sort()).toEqual([200, 404]);
    expect((await site.run('listPeople')).items.at(-1)).toMatchObject({
      email,
      role: 'approver',
      connectionIds: ['shop'],
    });
    await expect(invite()).rejects.toMatchObject({ code: 'conflict' });
  });

  test('only an approver can be limited to connections', async () => {
    const limited = site.run('createAdminToken', { name: 'Reader', role: 'auditor', connectionIds: ['shop'] });
    await expect(limited).rejects.toThrow('only an approver can be limited');
  });

  test('an admin token has its role, is no agent key, and takes its agents with it', async () => {
    const { id, token } = await site.run('createAdminToken', { name: 'Deploy', role: 'owner' });
    const actor = await site.bearer(token);
    const { key } = await site.run('createAgent', { name: 'Deployed' }, actor);
    expect(site.agent(key).holder).toEqual({ kind: 'token', id, name: 'Deploy', role: 'owner', connectionIds: null });
    expect([site.agent(token), site.agent(site.adminToken), await site.bearer(key)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect((await site.bearer(site.adminToken)).role).toBe('owner');

    await site.run('revokeAdminToken', { id });
    expect([await site.bearer(token), site.agent(key).holder]).toEqual([undefined, undefined]);
  });
});

describe('agents', () => {
  test.each([
    [{}, { connectionIds: null, access: 'all', holdSeconds: 45, toolMode: 'list', callsPerMinute: null }],
    [
      { connectionIds: [], holdSeconds: 0 },
      { connectionIds: new Set(), holdSeconds: 0 },
    ],
    [
      { connectionIds: ['shop'], access: 'read' },
      { connectionIds: new Set(['shop']), access: 'read' },
    ],
  ])('an agent made with %j is known by its key without a query', async (settings, view) => {
    const { id, key } = await site.run('createAgent', { name: 'Agent', ...settings });
    expect(site.agent(key)).toMatchObject({ id, ...view });
    expect(JSON.stringify(await site.db.prisma.agent.findMany())).not.toContain(key);
  });

  test('each change holds as soon as it is answered, leaves the rest alone, and is logged', async () => {
    const { id, key } = await site.run('createAgent', { name: 'Changing', connectionIds: ['shop'], access: 'read' });
    await site.run('updateAgent', { id, paused: true });
    expect(site.agent(key)).toMatchObject({ paused: true, access: 'read', connectionIds: new Set(['shop']) });
    await site.run('updateAgent', { id, connectionIds: null, callsPerMinute: 5 });
    expect(site.agent(key)).toMatchObject({ paused: true, connectionIds: null, callsPerMinute: 5 });

    const { actor } = await site.join('owner');
    const rotated = await site.run('rotateAgentKey', { id }, actor);
    expect([site.agent(key), site.agent(rotated.key).holder]).toEqual([undefined, actor]);

    await site.run('revokeAgent', { id });
    expect(site.agent(rotated.key)).toBeUndefined();
    await expect(site.run('rotateAgentKey', { id })).rejects.toMatchObject({ code: 'not-found' });
    expect(await site.logged('Changing')).toEqual(
      ['created', 'paused', 'changed', 'key-rotated', 'revoked'].map((deed) => `agent.${deed}`),
    );
  });

  test('a removed connection leaves every scope, and an emptied scope stays empty', async () => {
    const { key } = await site.run('createAgent', { name: 'Scoped', connectionIds: ['old', 'old-too'] });
    const approver = await site.join('approver', { connectionIds: ['old'] });
    await site.db.transact((tx) => forgetConnection(tx, 'old'));
    expect(site.agent(key).connectionIds).toEqual(new Set(['old-too']));
    expect((await approver.principal()).connectionIds).toEqual([]);
  });
});
