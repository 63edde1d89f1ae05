import { type FormEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button, ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { CodeBlock } from '@/components/ui/code-block';
import { Field, revealError } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { Untrusted } from '@/components/ui/untrusted';
import { suggestName, toConnectionId } from '@/lib/client-configs/connection-name';
import { connectionIdSchema } from '@/lib/policy/admission/tool-id';
import { Connecting } from './connecting';
import { draftErrors, toDraft, toSecrets, toTransport } from './draft';
import { PerAgentSwitch } from './per-agent-switch';
import { RemoveConnection } from './remove-connection';
import type { StartingPoint } from './starting-points';
import { TransportFields } from './transport-fields';
import { useFirstConnect } from './use-first-connect';

interface NewConnectionFormProps {
  start: StartingPoint;
  takenIds: string[];
  onBack(): void;
}

function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'nearest' });
}

function freeId(name: string, takenIds: string[]): string {
  let copy = 1;
  while (takenIds.includes(toConnectionId(name, copy))) copy += 1;
  return toConnectionId(name, copy);
}

export function NewConnectionForm({ start, takenIds, onBack }: NewConnectionFormProps) {
  const [draft, setDraft] = useState(() => toDraft(start.transport));
  const [label, setLabel] = useState(start.label);
  const [typedId, setTypedId] = useState<string>();
  const [perAgent, setPerAgent] = useState(start.perAgent ?? false);
  const [checked, setChecked] = useState(false);
  const { connect, pending, failure, added } = useFirstConnect();

  const transport = toTransport(draft);
  const name = label.trim() || suggestName(transport);
  const id = typedId ?? freeId(name, takenIds);
  const errors = draftErrors(draft, start.missing);
  const idError = connectionIdSchema.safeParse(id).success
    ? undefined
    : 'Use up to 40 lowercase letters, digits and hyphens.';

  function submit(event: FormEvent) {
    event.preventDefault();
    flushSync(() => setChecked(true));
    if (idError || Object.keys(errors).length > 0) return revealError(event.currentTarget);
    // The id is about to be taken, by this very connection.
    setTypedId(id);
    void connect({ id, label: name, transport, secrets: toSecrets(draft), perAgent, ...start.limits });
  }

  return (
    <form onSubmit={submit} noValidate>
      <Panel
        footer={
          <>
            {added ? (
              <>
                <RemoveConnection id={id} label={name} />
                <ButtonLink href={`/connections/${id}`}>Keep it for later</ButtonLink>
              </>
            ) : (
              <Button variant="ghost" disabled={pending} onClick={onBack}>
                Back
              </Button>
            )}
            <Button type="submit" variant="primary" pending={pending}>
              {added && failure ? 'Try again' : 'Connect'}
            </Button>
          </>
        }
      >
        <div className="flex flex-col gap-5">
          <div className="grid gap-5 sm:grid-cols-2">
            <Field label="Name">
              <Input
                autoFocus
                maxLength={80}
                placeholder={name}
                value={label}
                onChange={({ target }) => setLabel(target.value)}
              />
            </Field>
            <Field label="ID" error={idError} hint="Part of each tool's name. It cannot be changed later.">
              <Input mono disabled={added || pending} value={id} onChange={({ target }) => setTypedId(target.value)} />
            </Field>
          </div>
          <TransportFields
            draft={draft}
            errors={checked || start.missing?.length ? errors : {}}
            onChange={(change) => setDraft({ ...draft, ...change })}
          />
          <hr />
          <PerAgentSwitch checked={perAgent} onCheckedChange={setPerAgent} />
          {pending && <Connecting local={draft.type === 'stdio'} />}
          {failure && (
            <div ref={reveal}>
              <Callout
                tone="warn"
                role="alert"
                title={added ? 'Gatehouse could not connect' : 'The connection was not added'}
              >
                <Untrusted text={failure.cause} />
                {failure.stderr && <CodeBlock label="server output" text={failure.stderr} className="mt-2" />}
              </Callout>
            </div>
          )}
        </div>
      </Panel>
    </form>
  );
}
