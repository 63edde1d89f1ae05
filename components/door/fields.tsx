import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { passwordLength } from '@/lib/identity/password-length';

export function NameField({ defaultValue }: { defaultValue?: string }) {
  return (
    <Field label="Name">
      <Input name="name" autoComplete="name" required maxLength={100} defaultValue={defaultValue} />
    </Field>
  );
}

/** With `fixed` it only tells the reader, and their password manager, whose password this is. */
export function EmailField({ fixed }: { fixed?: string }) {
  return (
    <Field label="Email">
      <Input
        name="email"
        type="email"
        autoComplete="username"
        required
        readOnly={!!fixed}
        className="read-only:bg-sunken"
        defaultValue={fixed}
      />
    </Field>
  );
}

export function PasswordField({ label = 'Password', name = 'password' }) {
  return (
    <Field label={label}>
      <Input name={name} type="password" autoComplete="current-password" required />
    </Field>
  );
}

export function NewPasswordField({ label = 'Password', name = 'password' }) {
  const { min, max } = passwordLength;
  return (
    <Field label={label} hint={`At least ${min} characters.`}>
      <Input name={name} type="password" autoComplete="new-password" required minLength={min} maxLength={max} />
    </Field>
  );
}

export function CodeField({ hint }: { hint: string }) {
  return (
    <Field label="Code" hint={hint}>
      <Input name="code" mono autoComplete="one-time-code" required autoFocus />
    </Field>
  );
}
