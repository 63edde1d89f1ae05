import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/input';

export interface ToolChoice {
  remoteName: string;
  admitted: boolean;
}

export interface RuleTool extends ToolChoice {
  paths: string[];
}

interface ToolFieldProps {
  tools: readonly ToolChoice[];
  value: string;
  onChange(remoteName: string): void;
}

export function ToolField({ tools, value, onChange }: ToolFieldProps) {
  const groups = [
    { label: 'Admitted', members: tools.filter(({ admitted }) => admitted) },
    { label: 'Not admitted', members: tools.filter(({ admitted }) => !admitted) },
  ];
  return (
    <Field label="Tool">
      <Select value={value} onChange={(event) => onChange(event.target.value)}>
        {!tools.some(({ remoteName }) => remoteName === value) && (
          <option value={value}>{value || 'Choose a tool'}</option>
        )}
        {groups.map(
          ({ label, members }) =>
            members.length > 0 && (
              <optgroup key={label} label={label}>
                {members.map(({ remoteName }) => (
                  <option key={remoteName}>{remoteName}</option>
                ))}
              </optgroup>
            ),
        )}
      </Select>
    </Field>
  );
}

export const pathsOf = (tools: readonly RuleTool[], name: string) =>
  tools.find(({ remoteName }) => remoteName === name)?.paths ?? [];
