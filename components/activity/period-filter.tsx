import { useState } from 'react';
import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import { useNow } from '@/components/ui/use-now';
import { fromLocalInput, type Period, presets, toLocalInput } from './periods';

interface PeriodFilterProps {
  period: Period;
  onChange(period: Partial<Period>, options?: { debounce: boolean }): void;
}

const anyTime = { label: 'Any time', from: '', to: '' };
const custom = 'From and to';

export function PeriodFilter({ period, onChange }: PeriodFilterProps) {
  const now = useNow(60_000);
  const [typing, setTyping] = useState(false);
  const choices = [anyTime, ...(now ? presets(now) : [])];
  const preset = choices.find(({ from, to }) => from === period.from && to === period.to);
  const chosen = typing || !preset ? custom : preset.label;

  function choose(label: string) {
    const choice = choices.find((each) => each.label === label);
    setTyping(!choice);
    if (choice) onChange({ from: choice.from, to: choice.to });
  }

  const backwards = period.to.length > 10 && Date.parse(period.to) < Date.parse(period.from);
  return (
    <>
      <Select aria-label="Period" value={chosen} onChange={({ target }) => choose(target.value)}>
        {[...choices.map(({ label }) => label), custom].map((label) => (
          <option key={label}>{label}</option>
        ))}
      </Select>
      {now && chosen === custom && (
        <div className="col-span-full flex flex-wrap gap-x-2 gap-y-3 pt-1">
          {(['from', 'to'] as const).map((end) => (
            <Field
              key={end}
              label={end === 'from' ? 'From' : 'To'}
              hint={end === 'from' && `Times in ${Intl.DateTimeFormat().resolvedOptions().timeZone}`}
              error={end === 'to' && backwards && 'This is before the start.'}
              className="w-full sm:w-60"
            >
              <Input
                type="datetime-local"
                max="9998-12-31T23:59"
                value={toLocalInput(period[end], end)}
                onChange={({ target }) => {
                  setTyping(true);
                  onChange({ [end]: fromLocalInput(target.value, end) }, { debounce: true });
                }}
              />
            </Field>
          ))}
        </div>
      )}
    </>
  );
}
