'use client';

import { CircleHelp, FlaskConical, Play } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { EmptyState } from '@/components/ui/empty-state';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { Segmented } from '@/components/ui/segmented';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';
import { ArgumentField } from './argument-field';
import { CallView } from './call-view';
import { Forecast } from './forecast';
import type { SchemaField } from './schema-fields';
import { useArguments } from './use-arguments';
import { useCall } from './use-call';

const modes = [
  { value: 'form', label: 'Form' },
  { value: 'json', label: 'JSON' },
] as const;

interface CallFormProps {
  agentId: string;
  connectionId: string;
  tool: { remoteName: string; publishedName: string; description: string; fields: SchemaField[] };
  refreshedAt: number;
}

export function CallForm({ agentId, connectionId, tool, refreshedAt }: CallFormProps) {
  const { remoteName, publishedName, description, fields } = tool;
  const { draft, fault, change, read, switchTo } = useArguments(fields);
  const call = useCall(agentId, refreshedAt);
  const explain = useOperation('explainCall', { refresh: false });
  const [last, setShown] = useState<'call' | (OutputOf<'explainCall'> & { agentId: string })>();
  const shown = typeof last === 'object' && last.agentId !== agentId ? undefined : last;
  const answer = useRef<HTMLElement>(null);
  const reveal = () => answer.current?.scrollIntoView({ block: 'nearest' });

  async function forecast() {
    const args = read();
    const explained = args && (await explain.run({ connectionId, remoteName, agentId, arguments: args }));
    if (!explained?.ok) return;
    flushSync(() => setShown({ ...explained.data, agentId }));
    reveal();
  }

  function run() {
    const args = read();
    if (!args) return;
    setShown('call');
    void call.start(publishedName, args).then(reveal);
  }

  function edit(next: typeof draft) {
    change(next);
    // A forecast is about the arguments as they were.
    if (shown !== 'call') setShown(undefined);
  }

  const inputs: ReactNode =
    typeof draft === 'string' ? (
      <Field label="Arguments as JSON" error={fault?.problem}>
        <Textarea mono rows={10} value={draft} onChange={(event) => edit(event.target.value)} />
      </Field>
    ) : (
      fields.map((field) => (
        <ArgumentField
          key={field.name}
          field={field}
          text={draft.get(field.name) ?? ''}
          error={fault?.field === field.name ? fault.problem : undefined}
          onChange={(text) => edit(new Map(draft).set(field.name, text))}
        />
      ))
    );

  return (
    <div className="grid items-start gap-6 xl:grid-cols-[5fr_6fr]">
      <Panel
        title={<Untrusted mono text={remoteName} />}
        actions={
          <Segmented
            label="How to enter the arguments"
            value={typeof draft === 'string' ? 'json' : 'form'}
            onChange={switchTo}
            options={modes}
          />
        }
        footer={
          <>
            <Button icon={<CircleHelp />} pending={explain.pending} onClick={forecast}>
              What would happen?
            </Button>
            <Button variant="primary" icon={<Play />} pending={call.pending} onClick={run}>
              Run
            </Button>
          </>
        }
      >
        <div className="flex flex-col gap-4">
          {description && <Untrusted text={description} className="line-clamp-4 text-muted text-sm" />}
          {inputs}
          {fields.length === 0 && typeof draft !== 'string' && <p>This tool declares no inputs.</p>}
          <ErrorNote>{explain.error}</ErrorNote>
        </div>
      </Panel>
      <section ref={answer} aria-label="Outcome" className="flex min-w-0 flex-col gap-4">
        {shown === 'call' && <CallView call={call} />}
        {typeof shown === 'object' && <Forecast forecast={shown} />}
        {!shown && (
          <div className="rounded-xl border border-line-strong border-dashed">
            <EmptyState icon={<FlaskConical />} title="The outcome appears here">
              “What would happen?” sends nothing. “Run” makes a real call to the server, with the same cards, screens
              and log as the agent's own.
            </EmptyState>
          </div>
        )}
      </section>
    </div>
  );
}
