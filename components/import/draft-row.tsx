import { ErrorNote } from '@/components/ui/callout';
import { Checkbox } from '@/components/ui/checkbox';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Untrusted } from '@/components/ui/untrusted';
import { looksSecret } from '@/lib/policy/credentials';
import type { Transport } from '@/lib/policy/transport';
import { type Draft, idProblem, isOpen } from './draft';
import { DraftOutcome } from './draft-outcome';

/** The whole command, since it is a program that the owner is about to run. Quotes show where an argument ends. */
const address = (transport: Transport) =>
  transport.type === 'stdio'
    ? [transport.command, ...(transport.args ?? [])].map((word) => (/^\S+$/.test(word) ? word : `"${word}"`)).join(' ')
    : transport.url;

function Names({ label, names }: { label: string; names: string[] }) {
  if (names.length === 0) return null;
  return (
    <p className="text-muted text-sm">
      {label}: <Untrusted mono text={names.join(', ')} />
    </p>
  );
}

export function DraftRow({
  draft,
  busy,
  onChange,
}: {
  draft: Draft;
  busy: boolean;
  onChange(change: Partial<Draft>): void;
}) {
  const { found, chosen, id, values, added, error } = draft;
  const transport = found.template ?? found.transport;
  return (
    <li aria-label={found.label} className="px-4 py-4 sm:px-5">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <Checkbox
          label={<Untrusted text={found.label} className="font-medium" />}
          checked={chosen}
          disabled={busy || Boolean(added)}
          onCheckedChange={(checked) => onChange({ chosen: checked === true })}
        />
        <div aria-live="polite" className="flex flex-wrap items-center gap-3">
          <DraftOutcome draft={draft} />
        </div>
      </div>
      <div className="mt-1 flex flex-col gap-1 pl-7">
        <Untrusted mono text={address(transport)} className="text-muted" />
        {transport.type === 'stdio' ? (
          <>
            <Names label="Starts in" names={transport.cwd ? [transport.cwd] : []} />
            <Names label="Variables" names={Object.keys(transport.env ?? {})} />
          </>
        ) : (
          <Names label="Headers" names={Object.keys(transport.headers ?? {})} />
        )}
        <Names label="Not carried over" names={found.ignored} />
        {isOpen(draft) && (
          <fieldset disabled={busy} className="mt-2 grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
            <Field label="ID" hint="Starts the names of its tools." error={idProblem(draft)}>
              <Input mono required value={id} onChange={(event) => onChange({ id: event.target.value })} />
            </Field>
            {found.missing.map((name) => (
              <Field
                key={name}
                label={<Untrusted mono text={name} />}
                hint="The file names this value but does not hold it. Fill it in, or untick this server."
              >
                <Input
                  mono
                  required
                  type={looksSecret(name, values.get(name) || 'a value to come') ? 'password' : 'text'}
                  value={values.get(name) ?? ''}
                  onChange={(event) => onChange({ values: new Map(values).set(name, event.target.value) })}
                />
              </Field>
            ))}
          </fieldset>
        )}
        <ErrorNote className="mt-2">
          {error ?? (added?.status === 'down' && added.error && <Untrusted text={added.error} />)}
        </ErrorNote>
      </div>
    </li>
  );
}
