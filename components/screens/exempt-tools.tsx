import { type FormEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Untrusted } from '@/components/ui/untrusted';
import { EntryList } from './entry-list';

interface ExemptToolsProps {
  inherited: string[];
  own: string[];
  inConnection: boolean;
  onChange(own: string[]): Promise<boolean>;
}

export function ExemptTools({ inherited, own, inConnection, onChange }: ExemptToolsProps) {
  const [name, setName] = useState('');

  async function add(event: FormEvent) {
    event.preventDefault();
    if (name.trim() && (await onChange([...new Set([...own, name.trim()])]))) setName('');
  }

  const hint = inConnection
    ? "The tool's name, as its server has it."
    : 'This screen then skips its results. Write it as Activity does, as connection:tool.';
  return (
    <form onSubmit={add} className="flex flex-col gap-3">
      <Field label="Exempt a tool" hint={hint}>
        <div className="flex gap-2">
          <Input
            mono
            required
            maxLength={300}
            placeholder={inConnection ? 'read_file' : 'files:read_file'}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Button type="submit">Exempt</Button>
        </div>
      </Field>
      <EntryList label="Exempt tools" inherited={inherited} own={own} nameOf={String} onChange={onChange}>
        {(tool) => <Untrusted text={tool} mono />}
      </EntryList>
    </form>
  );
}
