import clsx from 'clsx';
import type { ChangeEvent } from 'react';
import { Field } from '@/components/ui/field';
import { Input, Select, Textarea } from '@/components/ui/input';
import { Untrusted } from '@/components/ui/untrusted';
import { showHidden } from '@/lib/policy/text';
import type { SchemaField } from './schema-fields';

interface ArgumentFieldProps {
  field: SchemaField;
  text: string;
  error?: string;
  onChange(text: string): void;
}

export function ArgumentField({ field, text, error, onChange }: ArgumentFieldProps) {
  const { name, kind, required, description, choices, placeholder } = field;
  const roomy = /^(sql|statement|script|code|body|content)$/i.test(name);
  const control = {
    value: text,
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  };
  return (
    <Field
      label={<Untrusted mono text={name} />}
      optional={!required}
      error={error}
      hint={description && <Untrusted text={description} className="line-clamp-4" />}
    >
      {kind === 'choice' ? (
        <Select {...control}>
          <option value="">{placeholder || 'Not given'}</option>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {showHidden(choice)}
            </option>
          ))}
        </Select>
      ) : kind === 'number' ? (
        <Input mono placeholder={placeholder || 'A number'} {...control} />
      ) : (
        <Textarea
          mono
          rows={roomy ? 4 : 1}
          placeholder={placeholder}
          className={clsx('field-sizing-content max-h-72 resize-y', roomy && 'min-h-24')}
          {...control}
        />
      )}
    </Field>
  );
}
