import { expect, it } from 'vitest';
import { checkAccess } from './access';

const tool = { toolId: 'mcp__shop__get_order', connectionId: 'shop', remoteName: 'get_order', readOnly: false };
const owner = { role: 'owner', connectionIds: null };

function snapshotWith(agent, granted) {
  const refusals = new Map([['get_order', 'not-in-operator-allowlist']]);
  return {
    agents: new Map([['agent', { holder: owner, connectionIds: null, access: 'all', ...agent }]]),
    connections: new Map([['shop', { id: 'shop', enabled: true, refusals }]]),
    toolsById: new Map(granted ? [[tool.toolId, tool]] : []),
  };
}

it.each([
  ['permission-denied', { holder: undefined, connectionIds: new Set() }],
  ['permission-denied', { holder: { ...owner, role: 'approver' }, connectionIds: new Set() }],
  ['permission-denied', { holder: { ...owner, connectionIds: ['other'] } }],
  ['connection-out-of-scope', { connectionIds: new Set(['other']) }],
  ['not-in-operator-allowlist', {}],
])("checks the holder's permission, then the agent's scope, then the grants: %s", (reason, agent) => {
  expect(checkAccess(snapshotWith(agent, false), 'agent', tool.toolId)).toBe(reason);
});

it('allows a granted tool, but refuses it when the grants cannot be checked or the agent is gone', () => {
  expect(checkAccess(snapshotWith({}, true), 'agent', tool.toolId)).toMatchObject({ tool });
  expect(checkAccess(undefined, 'agent', tool.toolId)).toBe('database-unavailable');
  expect(checkAccess(snapshotWith({}, true), 'gone', tool.toolId)).toBe('agent-revoked');
});
