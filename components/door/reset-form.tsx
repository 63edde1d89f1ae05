'use client';

import { CheckingLink, DeadLink, DoorCard } from './door-card';
import { EmailField, NewPasswordField } from './fields';
import { Form } from './form';
import { useDoor, useDoorAnswer } from './use-door';

export function ResetForm({ token }: { token: string }) {
  const reset = useDoorAnswer<{ email: string; twoFactorEnabled: boolean }>('reset/read', 'token', token);
  const door = useDoor('reset/complete');
  if (!reset) return <CheckingLink />;
  if (!reset.ok) return <DeadLink message={reset.error.message} />;

  const { email, twoFactorEnabled } = reset.data;
  const twoFactor = twoFactorEnabled ? ', and turns two-factor sign-in off until you set it up again' : '';
  return (
    <DoorCard title="Set a new password" description={`This signs you out everywhere else${twoFactor}.`}>
      <Form
        place="door"
        act="Set password"
        state={door}
        onSubmit={(values) => door.send({ ...values, token }, () => '/')}
      >
        <EmailField fixed={email} />
        <NewPasswordField label="New password" />
      </Form>
    </DoorCard>
  );
}
