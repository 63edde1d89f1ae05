import { Globe, Terminal } from 'lucide-react';
import { useState } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import { Segmented } from '@/components/ui/segmented';
import { isRunner } from '@/lib/client-configs/connection-name';
import type { DraftErrors, TransportDraft } from './draft';
import { PairList } from './pair-list';
import { RowList } from './row-list';
import { VersionOffer } from './version-offer';

interface TransportFieldsProps {
  draft: TransportDraft;
  errors: DraftErrors;
  onChange(change: Partial<TransportDraft>): void;
}

const places = [
  {
    value: 'stdio',
    label: (
      <>
        <Terminal />A command
      </>
    ),
  },
  {
    value: 'http',
    label: (
      <>
        <Globe />A URL
      </>
    ),
  },
] as const;

function CommandFields({ draft, errors, onChange }: TransportFieldsProps) {
  const [typing, setTyping] = useState(false);

  /** People type a whole line here. A path may hold spaces, so only the line of a known launcher is split. */
  function splitLine() {
    const [command = '', ...args] = draft.command.trim().split(/\s+/);
    if (args.length > 0 && isRunner(command) && !/["'\\/]/.test(command) && !/["']/.test(draft.command))
      onChange({ command, args: [...args, ...draft.args] });
  }

  return (
    <>
      <fieldset className="contents" onInput={() => setTyping(true)} onBlur={() => setTyping(false)}>
        <Field
          label="Command"
          error={errors.command}
          hint="It runs on this machine as the Gatehouse user, and is not sandboxed."
        >
          <Input
            mono
            placeholder="npx"
            value={draft.command}
            onChange={({ target }) => onChange({ command: target.value })}
            onBlur={splitLine}
          />
        </Field>
        <RowList
          label="Arguments"
          noun="argument"
          error={errors.args}
          rows={draft.args}
          blank=""
          onChange={(args) => onChange({ args })}
        >
          {(argument, change, position) => (
            <Input
              mono
              aria-label={`Argument ${position}`}
              value={argument}
              onChange={({ target }) => change(target.value)}
            />
          )}
        </RowList>
      </fieldset>
      <PairList
        label="Environment variables"
        noun="variable"
        example="API_TOKEN"
        error={errors.env}
        pairs={draft.env}
        onChange={(env) => onChange({ env })}
      />
      <Field label="Working folder" optional error={errors.cwd}>
        <Input mono value={draft.cwd} onChange={({ target }) => onChange({ cwd: target.value })} />
      </Field>
      <VersionOffer command={draft.command} args={draft.args} typing={typing} onFix={(args) => onChange({ args })} />
    </>
  );
}

const clientFields = [
  { name: 'clientId', label: 'Client ID' },
  { name: 'clientSecret', label: 'Client secret' },
  { name: 'scope', label: 'Scope' },
] as const;

function UrlFields({ draft, errors, onChange }: TransportFieldsProps) {
  const [hadClient] = useState(draft.clientId !== '');
  return (
    <>
      <div className="grid gap-5 sm:grid-cols-[1fr_11rem]">
        <Field label="URL" error={errors.url} hint="If the server wants a sign-in, Gatehouse asks for it next.">
          <Input
            mono
            inputMode="url"
            placeholder="https://mcp.example.com/mcp"
            value={draft.url}
            onChange={({ target }) => onChange({ url: target.value })}
          />
        </Field>
        <Field label="Protocol">
          <Select
            value={draft.type}
            onChange={({ target }) => onChange({ type: target.value === 'sse' ? 'sse' : 'http' })}
          >
            <option value="http">Streamable HTTP</option>
            <option value="sse">SSE (older)</option>
          </Select>
        </Field>
      </div>
      <PairList
        label="Headers"
        noun="header"
        example="Authorization"
        error={errors.headers}
        pairs={draft.headers}
        onChange={(headers) => onChange({ headers })}
      />
      <Disclosure summary="Use an OAuth client that you registered" open={hadClient || !!errors.clientId}>
        <div className="grid gap-4 sm:grid-cols-3">
          {clientFields.map(({ name, label }) => (
            <Field key={name} label={label} error={errors[name]}>
              <Input mono value={draft[name]} onChange={({ target }) => onChange({ [name]: target.value })} />
            </Field>
          ))}
        </div>
      </Disclosure>
    </>
  );
}

export function TransportFields(props: TransportFieldsProps) {
  const local = props.draft.type === 'stdio';
  return (
    <>
      <Segmented
        label="How the server is reached"
        className="sm:self-start"
        value={local ? 'stdio' : 'http'}
        options={places}
        onChange={(type) => props.onChange({ type })}
      />
      {local ? <CommandFields {...props} /> : <UrlFields {...props} />}
    </>
  );
}
