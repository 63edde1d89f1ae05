import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { ChoiceField } from './choice-field';

export type Access = 'all' | 'read';

export const accessWords = { all: 'Read and write', read: 'Read only' };

const accessHints = {
  all: 'Every tool that you picked on those connections.',
  read: 'Only the tools that you marked read only.',
};

export function AgentNameField({ defaultValue }: { defaultValue?: string }) {
  return (
    <Field label="Name" hint="Shown on its cards and in the log.">
      <Input
        name="name"
        required
        maxLength={100}
        autoComplete="off"
        placeholder="Claude Code on my laptop"
        defaultValue={defaultValue}
      />
    </Field>
  );
}

export function AccessField({ value, onChange }: { value: Access; onChange(value: Access): void }) {
  return (
    <ChoiceField
      label="Access"
      value={value}
      onChange={onChange}
      options={[
        { value: 'all', label: accessWords.all },
        { value: 'read', label: accessWords.read },
      ]}
      hint={accessHints[value]}
    />
  );
}
