'use client';

import { type FormEvent, useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Confirm } from '@/components/ui/confirm';
import { Field } from '@/components/ui/field';
import { plural } from '@/components/ui/format';
import { Input } from '@/components/ui/input';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';

export function RetentionForm({ days: saved }: { days: number }) {
  const [typed, setTyped] = useState<string>();
  const [confirming, setConfirming] = useState(false);
  const { run, pending, error } = useOperation('setRetention', { success: 'Retention saved' });
  const days = Number(typed ?? saved);
  const valid = Number.isInteger(days) && days >= 1 && days <= 3650;

  async function save() {
    const answer = await run({ days });
    if (answer.ok) setTyped(undefined);
    return answer;
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (days < saved) setConfirming(true);
    else void save();
  }

  return (
    <>
      <form onSubmit={submit} noValidate>
        <Panel
          title="Retention"
          description="Calls and changes older than this are removed by themselves. What is left can still be verified."
          footer={
            <Button type="submit" variant="primary" pending={pending} disabled={!valid || days === saved}>
              Save
            </Button>
          }
        >
          <Field
            label="Days to keep the log"
            error={!valid && 'Enter a whole number from 1 to 3,650.'}
            hint="Withheld results are kept for 7 days, whatever this says."
          >
            <Input
              inputMode="numeric"
              className="max-w-32"
              value={typed ?? saved}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Field>
          <ErrorNote className="mt-4">{!confirming && error}</ErrorNote>
        </Panel>
      </form>
      <Confirm
        danger
        open={confirming}
        onOpenChange={setConfirming}
        title={`Keep only the last ${plural(days, 'day')}?`}
        description="Anything older is removed from the log within seconds. This cannot be undone."
        act="Remove older entries"
        onConfirm={save}
      >
        <p>
          To keep a copy, first export the{' '}
          <Link href="/activity" className="link">
            calls
          </Link>{' '}
          and the{' '}
          <Link href="/activity/changes" className="link">
            changes
          </Link>
          .
        </p>
      </Confirm>
    </>
  );
}
