'use client';

import { useOperation } from '@/components/console/use-operation';
import { NameField, NewPasswordField, PasswordField } from '@/components/door/fields';
import { Form } from '@/components/door/form';
import { useDoor } from '@/components/door/use-door';
import { toast } from '@/components/ui/toast';

export function NameForm({ name }: { name: string }) {
  const rename = useOperation('renameAccount', { success: 'Name saved' });
  return (
    <Form act="Save name" state={rename} onSubmit={(values) => rename.run({ name: values.name ?? '' })}>
      <NameField defaultValue={name} />
    </Form>
  );
}

export function PasswordForm() {
  const door = useDoor('account/password');

  async function submit(values: object, form: HTMLFormElement) {
    if (!(await door.send(values)).ok) return;
    form.reset();
    toast.success('Password changed');
  }

  return (
    <Form act="Change password" state={door} onSubmit={submit}>
      <PasswordField label="Current password" name="currentPassword" />
      <NewPasswordField label="New password" name="newPassword" />
    </Form>
  );
}
