import { FileUp, PencilLine } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { readClientConfig } from '@/lib/client-configs/read-config';
import type { ConnectionLimits } from '@/lib/policy/limits';
import type { Transport } from '@/lib/policy/transport';
import { placeholdersOf, wellKnownServers } from './well-known-servers';

export interface StartingPoint {
  label: string;
  transport: Transport;
  /** The `${placeholders}` in it. */
  missing?: string[];
  perAgent?: boolean;
  limits?: Partial<ConnectionLimits>;
}

export function StartingPoints({ onStart }: { onStart(start: StartingPoint): void }) {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  function read(event: FormEvent) {
    event.preventDefault();
    if (!text.trim()) return setError("Paste the command or URL from the server's instructions.");
    const { connections, problems } = readClientConfig(text);
    const [first, ...others] = connections.filter(({ alternative }) => !alternative);
    if (!first) return setError(problems[0]?.message);
    if (others.length > 0)
      return setError(`That is ${others.length + 1} servers. Use "Import a config" to add them together.`);
    const { label, template, transport, missing, connectTimeoutSeconds, callTimeoutSeconds } = first;
    onStart({
      label,
      transport: template ?? transport,
      missing,
      limits: { connectTimeoutSeconds, callTimeoutSeconds },
    });
  }

  return (
    <>
      <form onSubmit={read}>
        <Panel
          footer={
            <>
              <Button
                variant="ghost"
                icon={<PencilLine />}
                onClick={() => onStart({ label: '', transport: { type: 'stdio', command: '' } })}
              >
                Fill in a form
              </Button>
              <ButtonLink
                variant="ghost"
                href="/connections/import"
                icon={<FileUp />}
                className="max-sm:grow sm:mr-auto"
              >
                Import a config
              </ButtonLink>
              <Button type="submit" variant="primary" className="max-sm:w-full">
                Continue
              </Button>
            </>
          }
        >
          <Field
            label="Paste a command or URL"
            error={error}
            hint="Nothing runs until you have checked it on the next step."
          >
            <Textarea
              mono
              rows={2}
              placeholder="npx -y some-server, or https://…"
              value={text}
              onChange={({ target }) => setText(target.value)}
              onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && read(event)}
            />
          </Field>
        </Panel>
      </form>
      <section className="flex flex-col gap-3">
        <h2 className="font-semibold">Or start from a well-known server</h2>
        <ul className="grid gap-2.5 sm:grid-cols-2 md:grid-cols-3">
          {wellKnownServers.map((server) => (
            <li key={server.label}>
              <button
                type="button"
                onClick={() => onStart({ ...server, missing: placeholdersOf(server.transport) })}
                className="flex size-full items-center gap-3 rounded-xl border bg-surface p-3 text-left shadow-xs hover:border-accent-ink/50"
              >
                <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-sunken text-muted">
                  {server.icon}
                </span>
                <span>
                  <span className="block font-medium">{server.label}</span>
                  <span className="block text-muted text-xs">{server.summary}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
