'use client';

import { type FormEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { LeaveGuard } from '@/components/console/leave-guard';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Field, revealError } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { toast } from '@/components/ui/toast';
import { Connecting } from './connecting';
import type { Connection } from './connection';
import { draftErrors, type TransportDraft, toDraft, toSecrets, toTransport } from './draft';
import { PerAgentSwitch } from './per-agent-switch';
import { TransportFields } from './transport-fields';

interface Edits {
  label?: string;
  perAgent?: boolean;
  draft?: TransportDraft;
}

/** Only what was edited is sent, so renaming never restarts the server or undoes someone else's change. */
export function ServerSettings({ connection }: { connection: Connection }) {
  const [edits, setEdits] = useState<Edits>();
  const [checked, setChecked] = useState(false);
  const { run, pending, error } = useOperation('updateConnection');
  const draft = edits?.draft ?? toDraft(connection.transport, connection.secrets);
  const label = edits?.label ?? connection.label;
  const errors = draftErrors(draft);

  async function save(event: FormEvent) {
    event.preventDefault();
    flushSync(() => setChecked(true));
    if (!edits || !label.trim() || Object.keys(errors).length > 0) return revealError(event.currentTarget);
    const { draft: typed, ...settings } = edits;
    const answer = await run({
      id: connection.id,
      ...settings,
      ...(typed && { transport: toTransport(typed), secrets: toSecrets(typed) }),
    });
    if (!answer.ok) return;
    setEdits(undefined);
    setChecked(false);
    if (answer.data.status === 'down')
      toast.error('Saved, but Gatehouse could not connect', { description: answer.data.error });
    else toast.success('Saved');
  }

  return (
    <form onSubmit={save} noValidate>
      <Panel
        title="Server"
        description="A new command or URL restarts the connection, and voids approvals that have not run. Dots stand for a stored value: leave them to keep it."
        footer={
          <>
            {edits && (
              <Button variant="ghost" onClick={() => setEdits(undefined)}>
                Discard
              </Button>
            )}
            <Button type="submit" variant="primary" pending={pending} disabled={!edits}>
              Save server
            </Button>
          </>
        }
      >
        <div className="flex flex-col gap-5">
          <Field label="Name" error={!label.trim() && 'Give it a name.'} className="sm:w-1/2">
            <Input
              maxLength={80}
              value={label}
              onChange={({ target }) => setEdits({ ...edits, label: target.value })}
            />
          </Field>
          <TransportFields
            draft={draft}
            errors={checked ? errors : {}}
            onChange={(change) => setEdits({ ...edits, draft: { ...draft, ...change } })}
          />
          <hr />
          <PerAgentSwitch
            checked={edits?.perAgent ?? connection.perAgent}
            onCheckedChange={(perAgent) => setEdits({ ...edits, perAgent })}
          />
          {pending && edits?.draft && <Connecting local={draft.type === 'stdio'} />}
          <ErrorNote>{error}</ErrorNote>
        </div>
      </Panel>
      {edits && <LeaveGuard what="unsaved changes" />}
    </form>
  );
}
