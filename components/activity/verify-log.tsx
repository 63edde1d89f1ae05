'use client';

import { type FormEvent, useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Callout, ErrorNote } from '@/components/ui/callout';
import { Field } from '@/components/ui/field';
import { plural } from '@/components/ui/format';
import { Input } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import { LocalTime } from '@/components/ui/time';
import type { OutputOf } from '@/lib/operations/perform';
import type { Chain } from './chain-status';

export function VerifyLog({ chain: { entries, lastVerification } }: { chain: Chain }) {
  const [head, setHead] = useState('');
  const [own, setOwn] = useState<OutputOf<'verifyLog'> & { at: string }>();
  const { run, pending, error } = useOperation('verifyLog');
  const savedHead = own?.savedHead;
  // A mismatch with a saved head is not stored, so only the asker's own answer holds it.
  const last = own?.problem ? { ...own, problem: own.problem.message } : lastVerification;

  async function verify(event: FormEvent) {
    event.preventDefault();
    setOwn(undefined);
    const answer = await run({ head: head.trim() || undefined });
    if (answer.ok) setOwn({ ...answer.data, at: new Date().toISOString() });
  }

  return (
    <form onSubmit={verify}>
      <Panel
        title="Verify the log"
        description="Each entry is sealed together with the one before it, so one that was edited, removed or moved shows."
        footer={
          <Button type="submit" variant="primary" pending={pending}>
            Verify {plural(entries, 'entry', 'entries')}
          </Button>
        }
      >
        <div role="status" className="mb-5 flex flex-col gap-3 empty:hidden">
          {pending && <Progress label="Verifying" />}
          {!pending && last && <Finding last={last} matches={savedHead === 'matches'} />}
          {!pending && savedHead === 'pruned' && (
            <Callout tone="warn" title="The saved head could not be compared">
              Retention has removed its entry. Save the current head in its place.
            </Callout>
          )}
        </div>
        <Field
          label="A head that you saved earlier"
          optional
          hint="Without one, verifying cannot tell whether the newest entries were cut off."
        >
          <Input mono maxLength={100} value={head} onChange={({ target }) => setHead(target.value)} />
        </Field>
        <ErrorNote className="mt-4">{error}</ErrorNote>
      </Panel>
    </form>
  );
}

function Finding({ last, matches }: { last: NonNullable<Chain['lastVerification']>; matches: boolean }) {
  const sound = plural(last.entries, 'entry', 'entries');
  const when = <LocalTime at={last.at} />;
  return last.problem ? (
    <Callout tone="warn" title={last.problem}>
      Found on {when}, after {sound} had passed. Unless a saved head was mistyped or a backup was restored, someone has
      changed the database: keep a copy of it as it is, and find out who can reach it.
    </Callout>
  ) : (
    <Callout tone="ok" title={matches ? 'The log is intact, and holds the head that you saved' : 'The log is intact'}>
      Checked {sound} on {when}.
    </Callout>
  );
}
