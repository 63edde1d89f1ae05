import { ChoiceField } from '@/components/agents/choice-field';
import { describeScope } from '@/components/agents/describe-scope';
import { type ConnectionChoice, type Scope, ScopeField } from '@/components/agents/scope-field';
import { type Role, roles } from '@/lib/policy/admission/authorize';
import { roleWords } from './role-words';

export interface RoleChoice {
  role: Role;
  connectionIds: Scope;
}

interface RoleFieldProps {
  connections: ConnectionChoice[];
  value: RoleChoice;
  onChange(value: RoleChoice): void;
}

export function RoleField({ connections, value, onChange }: RoleFieldProps) {
  return (
    <>
      <ChoiceField
        label="Role"
        value={value.role}
        onChange={(role) => onChange({ role, connectionIds: null })}
        options={roles.map((role) => ({ value: role, label: roleWords[role].label }))}
        hint={roleWords[value.role].description}
      />
      {value.role === 'approver' && (
        <ScopeField
          connections={connections}
          value={value.connectionIds}
          onChange={(connectionIds) => onChange({ ...value, connectionIds })}
        />
      )}
    </>
  );
}

export function RoleCell({ role, connectionIds }: RoleChoice) {
  return (
    <div>
      {roleWords[role].label}
      {role === 'approver' && <p className="text-muted text-sm">{describeScope(connectionIds)}</p>}
    </div>
  );
}
