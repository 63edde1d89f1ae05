import { type FormEvent, useState } from 'react';
import { typingPauseMs, useAnswer } from '@/components/console/use-answer';
import { Button } from '@/components/ui/button';
import { Code } from '@/components/ui/code-block';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { patternLabel } from '@/lib/policy/results/markers';
import type { ExtraPattern } from '@/lib/policy/results/screen-settings';
import { EntryList } from './entry-list';

interface ExtraPatternsProps {
  inherited: ExtraPattern[];
  own: ExtraPattern[];
  onChange(own: ExtraPattern[]): Promise<boolean>;
}

export function ExtraPatterns({ inherited, own, onChange }: ExtraPatternsProps) {
  const [label, setLabel] = useState('');
  const [pattern, setPattern] = useState('');
  const checked = useAnswer('checkPattern', pattern ? { pattern } : undefined, typingPauseMs);
  const problem = checked?.answer.ok && checked.answer.data.problem;
  const labelProblem = label.trim() && !patternLabel.test(label.trim()) && 'Use letters, digits, spaces and dashes.';

  async function add(event: FormEvent) {
    event.preventDefault();
    if (labelProblem || (problem && checked.input.pattern === pattern)) return;
    if (!(await onChange([...own, { label, pattern }]))) return;
    setLabel('');
    setPattern('');
  }

  return (
    <form onSubmit={add} className="flex flex-col gap-3">
      <div className="grid items-start gap-x-2 gap-y-3 sm:grid-cols-[14rem_1fr]">
        <Field label="Label" hint="Agents see it in the placeholder." error={labelProblem}>
          <Input
            required
            maxLength={40}
            placeholder="customer-number"
            value={label}
            onChange={(event) => setLabel(event.target.value)}
          />
        </Field>
        <Field label="Your own pattern" hint="A regular expression, in RE2 syntax." error={problem}>
          <div className="flex gap-2">
            <Input
              mono
              required
              maxLength={500}
              placeholder={String.raw`CUS-\d{6}`}
              value={pattern}
              onChange={(event) => setPattern(event.target.value)}
            />
            <Button type="submit">Add pattern</Button>
          </div>
        </Field>
      </div>
      <EntryList label="Patterns" inherited={inherited} own={own} nameOf={(entry) => entry.label} onChange={onChange}>
        {(entry) => (
          <>
            <span className="wrap-anywhere mr-2">{entry.label}</span> <Code>{entry.pattern}</Code>
          </>
        )}
      </EntryList>
    </form>
  );
}
