import { beforeAll, expect, test } from 'vitest';
import { loadClassifier } from './classify-call';
import { decideCall } from './decide-call';

beforeAll(loadClassifier);

const decide = (name, args, { rules = [], waivers = [] } = {}) => {
  const tool = { name, inputSchema: { type: 'object', properties: { command: {} } } };
  return decideCall({ tool, args, rules, waivers, agentId: 'agent', now: 1000 });
};
const onMain = [{ path: 'branch', operator: 'equals', value: 'main' }];
const rule = (mode, conditions = []) => ({ mode, conditions });
const waiver = (category, more = {}) => ({
  id: 'w',
  agentId: 'agent',
  category,
  conditions: [],
  dailyLimit: null,
  expiresAt: 2000,
  ...more,
});
const inHouse = waiver('send', { conditions: [{ path: 'to', operator: 'ends-with', value: '@acme.test' }] });

test.each([
  ['run', 'push_files', { branch: 'main' }, []],
  ['card', 'push_files', { branch: 'main' }, [rule('ask')]],
  ['block', 'push_files', { branch: 'main' }, [rule('ask'), rule('block', onMain)]],
  ['run', 'push_files', { branch: 'dev' }, [rule('block', onMain)]],
  ['card', 'push_files', {}, [rule('block', onMain)]],
  ['run', 'push_files', { branch: 'main' }, [rule('block'), rule('auto', onMain)]],
  ['block', 'push_files', { branch: ['main', 'dev'] }, [rule('block'), rule('auto', onMain)]],
  ['block', 'push_files', { branch: 'main' }, [rule('auto'), rule('block')]],
  ['block', 'push_files', { branch: 'main' }, [rule('auto', onMain), rule('block', onMain)]],
  ['card', 'delete_branch', { branch: 'main' }, [rule('auto', onMain)]],
])('rules: %s for %s %j (%#)', (kind, name, args, rules) => {
  expect(decide(name, args, { rules }).kind).toBe(kind);
  expect(decide(name, args, { rules: rules.toReversed() }).kind).toBe(kind);
});

test("an owner's card says which rule asked, and cannot be waived", () => {
  expect(decide('push_files', { branch: 'main' }, { rules: [rule('ask', onMain)] })).toMatchObject({
    waivable: false,
    verdict: { reason: 'owner-rule', category: null, explanation: expect.stringContaining('branch is "main"') },
  });
  expect(decide('send_email', { to: 'a@acme.test' }, { rules: [rule('ask')], waivers: [inHouse] }).kind).toBe('card');
});

test.each([
  ['waived', 'send_email', { to: ['a@acme.test'], cc: 'b@acme.test' }, inHouse],
  ['card', 'send_email', { to: ['a@acme.test', 'x@other.test'] }, inHouse],
  ['card', 'send_email', { to: 'a@acme.test', bcc: 'x@other.test' }, inHouse],
  ['card', 'send_email', { to: 'a@acme.test', options: { bcc: [{ email: 'x@other.test' }] } }, inHouse],
  ['card', 'send_email', { to: 'a@acme.test', emails: ['x@other.test'] }, inHouse],
  ['card', 'send_email', { to: 'a@acme.test', deleteAfterwards: true }, inHouse],
  ['card', 'send_email', { to: 'a@acme.test' }, { ...inHouse, agentId: 'another' }],
  ['card', 'send_email', { to: 'a@acme.test' }, waiver('send')],
  ['waived', 'run_command', { command: 'npm test' }, waiver('unknown')],
  ['card', 'run_command', { command: 'npm test' }, waiver('unknown', { expiresAt: 1000 })],
  ['card', 'run_command', { command: 'npm test; rm a' }, waiver('unknown')],
  ['card', 'run_command', { command: 'npm test; chmod +x a' }, waiver('unknown')],
  ['card', 'run_command', { command: 'npm test | mail sam' }, waiver('unknown')],
  ['card', 'run_command', { command: `rm a # ${'x'.repeat(300_000)}` }, waiver('unknown')],
  ['card', 'delete_branch', {}, waiver('delete')],
])('waivers: %s for %s (%#)', (kind, name, args, given) => {
  expect(decide(name, args, { waivers: [given] }).kind).toBe(kind);
});
