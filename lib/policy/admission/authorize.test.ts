import { expect, test } from 'vitest';
import { authorize, connectionEntity } from './authorize';

const principal = (role, connectionIds = null) => ({ kind: 'person', id: 'p', name: 'P', role, connectionIds });

test.each([
  [principal('owner'), 'admin.integrations.manage', true, 'role-holds-permission'],
  [principal('approver'), 'admin.integrations.manage', false, 'role-lacks-permission'],
  [principal('auditor'), 'admin.integrations.manage', false, 'role-lacks-permission'],
  [undefined, 'admin.integrations.manage', false, 'no-principal'],
  [principal('approver', ['srv']), 'approvals.decide', true, 'role-holds-permission'],
  [principal('approver', []), 'approvals.decide', false, 'entity-out-of-scope'],
])('%j asking for %s', (who, permission, allowed, reason) => {
  expect(authorize(who, permission, connectionEntity('srv'))).toEqual({ allowed, reason });
});
