'use client';

import { Checkbox } from '@/components/ui/checkbox';
import { Untrusted } from '@/components/ui/untrusted';
import { ChoiceField } from './choice-field';

/** Null is every connection. */
export type Scope = string[] | null;

export interface ConnectionChoice {
  id: string;
  label: string;
}

interface ScopeFieldProps {
  connections: ConnectionChoice[];
  value: Scope;
  onChange(value: Scope): void;
}

export function ScopeField({ connections, value, onChange }: ScopeFieldProps) {
  const unknown = (value ?? []).filter((id) => !connections.some((connection) => connection.id === id));
  const choices = [...connections, ...unknown.map((id) => ({ id, label: `${id} (no such connection)` }))];
  const hint = value ? !choices.length && 'There are no connections yet.' : 'Also those that are added later.';
  return (
    <ChoiceField
      label="Connections"
      value={value ? 'chosen' : 'all'}
      onChange={(choice) => onChange(choice === 'all' ? null : [])}
      options={[
        { value: 'all', label: 'All' },
        { value: 'chosen', label: 'Only these' },
      ]}
      hint={hint}
    >
      {value && choices.length > 0 && (
        <div className="relative flex max-h-56 flex-col gap-2.5 overflow-y-auto rounded-lg border p-3">
          {choices.map(({ id, label }) => (
            <Checkbox
              key={id}
              label={<Untrusted text={label} />}
              checked={value.includes(id)}
              onCheckedChange={(on) => onChange(on ? [...value, id] : value.filter((other) => other !== id))}
            />
          ))}
        </div>
      )}
    </ChoiceField>
  );
}
