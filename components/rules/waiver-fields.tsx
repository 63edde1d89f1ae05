import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import { ConditionList } from './condition-list';
import type { WaiverDraft } from './drafts';

const durations = [
  ['15', '15 minutes'],
  ['60', '1 hour'],
  ['480', '8 hours'],
  ['1440', '1 day'],
  ['10080', '7 days'],
];

interface WaiverFieldsProps {
  draft: WaiverDraft;
  onChange(draft: WaiverDraft): void;
  paths: readonly string[];
}

export function WaiverFields({ draft, onChange, paths }: WaiverFieldsProps) {
  const sends = draft.category === 'send';
  return (
    <>
      <ConditionList
        conditions={draft.conditions}
        onChange={(conditions) => onChange({ ...draft, conditions })}
        paths={paths}
        hint={
          sends
            ? 'A condition on a recipient must hold for everyone who gets the message.'
            : 'Without a condition, it covers every call to this tool whose effect is unknown.'
        }
      />
      <div className="grid grid-cols-2 gap-3">
        {sends && (
          <Field label="Calls a day">
            <Input
              inputMode="numeric"
              value={draft.dailyLimit}
              onChange={(event) => onChange({ ...draft, dailyLimit: event.target.value })}
            />
          </Field>
        )}
        <Field label="Lasts">
          <Select value={draft.minutes} onChange={(event) => onChange({ ...draft, minutes: event.target.value })}>
            {sends && <option value="">Until ended</option>}
            {durations.map(([minutes, words]) => (
              <option key={minutes} value={minutes}>
                {words}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <p className="text-muted text-sm">
        A call that is seen to delete something or to change access still gets a card.
        {!sends && ' One that hides it, in a script for instance, runs.'}
      </p>
    </>
  );
}
