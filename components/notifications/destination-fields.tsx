import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import type { InputOf } from '@/lib/operations/perform';
import type { Channel } from './wording';

const securities = [
  { value: 'starttls', label: 'STARTTLS (port 587)' },
  { value: 'tls', label: 'TLS (port 465)' },
  { value: 'none', label: 'None' },
] as const;

const urlHints = {
  slack: 'In Slack, add an app with an incoming webhook and copy its URL. It is stored encrypted and not shown again.',
  webhook: 'Gatehouse posts signed JSON here. The URL is stored encrypted and not shown again.',
};

export function readDestination(type: Channel['type'], form: FormData): InputOf<'createChannel'>['destination'] {
  const text = (name: string) => String(form.get(name) ?? '').trim();
  if (type !== 'email') return { type, url: text('url') };
  return {
    type,
    host: text('host'),
    port: Number(text('port')),
    security: securities.find(({ value }) => value === text('security'))?.value,
    user: text('user') || undefined,
    password: String(form.get('password')) || undefined,
    from: text('from'),
  };
}

export function DestinationFields({ type }: { type: Channel['type'] }) {
  if (type !== 'email') {
    return (
      <Field label="Webhook URL" hint={urlHints[type]}>
        <Input name="url" type="url" required mono placeholder="https://" />
      </Field>
    );
  }
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field
        label="Mail server"
        className="sm:col-span-2"
        hint="Mail goes to owners, and to approvers for the cards of their connections."
      >
        <Input name="host" required mono placeholder="smtp.example.com" />
      </Field>
      <Field label="Port">
        <Input name="port" type="number" min={1} max={65_535} required defaultValue={587} />
      </Field>
      <Field label="Encryption">
        <Select name="security">
          {securities.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="User name" optional>
        <Input name="user" mono />
      </Field>
      <Field label="Password" optional>
        <Input name="password" type="password" autoComplete="new-password" />
      </Field>
      <Field label="From address" className="sm:col-span-2">
        <Input name="from" type="email" required placeholder="gatehouse@example.com" />
      </Field>
    </div>
  );
}
