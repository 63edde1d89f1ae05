'use client';

import { type FormEvent, useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Field } from '@/components/ui/field';
import { formatNumber } from '@/components/ui/format';
import { Input } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { type ConnectionLimits, connectionLimitsSchema, defaultConnectionLimits } from '@/lib/policy/limits';
import type { Connection } from './connection';

type Name = keyof ConnectionLimits;

const labels: Record<Name, string> = {
  maxTools: 'Tools admitted',
  maxDescriptionChars: 'Characters in a description',
  maxResultBytes: 'Bytes in one page of a result',
  maxImageBytes: 'Bytes of images in a result',
  connectTimeoutSeconds: 'Seconds to connect',
  callTimeoutSeconds: 'Seconds for a call',
};

const toNumber = (text: string) => (text.trim() ? Number(text) : Number.NaN);

function problem(name: Name, text: string | undefined): string | undefined {
  const schema = connectionLimitsSchema.shape[name];
  if (text === undefined || schema.safeParse(toNumber(text)).success) return undefined;
  const least = name.endsWith('Seconds') ? 1 : (schema.minValue ?? 0);
  return `Enter a whole number from ${least} to ${formatNumber(schema.maxValue ?? 0)}.`;
}

export function LimitSettings({ connection }: { connection: Connection }) {
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const { run, pending, error } = useOperation('updateConnection', { success: 'Limits saved' });
  const names = connectionLimitsSchema.keyof().options;
  const edited = names.filter((name) => typed[name] !== undefined);

  async function save(event: FormEvent) {
    event.preventDefault();
    if (edited.some((name) => problem(name, typed[name]))) return;
    const answer = await run({
      id: connection.id,
      ...Object.fromEntries(edited.map((name) => [name, Number(typed[name])])),
    });
    if (answer.ok) setTyped({});
  }

  return (
    <form id="limits" onSubmit={save} noValidate>
      <Panel
        title="Limits"
        description="The most that Gatehouse allows this server."
        footer={
          <Button type="submit" variant="primary" pending={pending} disabled={edited.length === 0}>
            Save limits
          </Button>
        }
      >
        <div className="grid gap-5 sm:grid-cols-2">
          {names.map((name) => (
            <Field
              key={name}
              label={labels[name]}
              error={problem(name, typed[name])}
              hint={`Default: ${formatNumber(defaultConnectionLimits[name])}`}
            >
              <Input
                inputMode="numeric"
                value={typed[name] ?? connection[name]}
                onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
              />
            </Field>
          ))}
          <ErrorNote className="col-span-full">{error}</ErrorNote>
        </div>
      </Panel>
    </form>
  );
}
