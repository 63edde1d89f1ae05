export const roles = ['owner', 'approver', 'auditor'] as const;
export type Role = (typeof roles)[number];

const holders = {
  'admin.integrations.manage': ['owner'],
  'admin.people.manage': ['owner'],
  'admin.settings.manage': ['owner'],
  'results.reveal': ['owner'],
  'approvals.decide': ['owner', 'approver'],
  'approvals.read': ['owner', 'approver', 'auditor'],
  'console.read': ['owner', 'auditor'],
  'account.own': ['owner', 'approver', 'auditor'],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof holders;

/** A person or an admin token. An agent is never one: it acts for the principal who holds it. */
export interface Principal {
  kind: 'person' | 'token';
  id: string;
  name: string;
  role: Role;
  /** The connections that an approver answers for; null is all of them. */
  connectionIds: readonly string[] | null;
}

export interface Entity {
  type: 'federated-mcp-connection';
  id: string;
}

export type Authorization =
  | { allowed: true; reason: 'role-holds-permission' }
  | { allowed: false; reason: 'no-principal' | 'role-lacks-permission' | 'entity-out-of-scope' };

export function authorize(principal: Principal | undefined, permission: Permission, entity?: Entity): Authorization {
  if (!principal) return { allowed: false, reason: 'no-principal' };
  const allowedRoles: readonly Role[] = holders[permission];
  if (!allowedRoles.includes(principal.role)) return { allowed: false, reason: 'role-lacks-permission' };
  if (entity && principal.connectionIds && !principal.connectionIds.includes(entity.id)) {
    return { allowed: false, reason: 'entity-out-of-scope' };
  }
  return { allowed: true, reason: 'role-holds-permission' };
}

export const connectionEntity = (id: string): Entity => ({ type: 'federated-mcp-connection', id });
