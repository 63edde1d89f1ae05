'use client';

import { DoorCard } from './door-card';
import { EmailField, NameField, NewPasswordField } from './fields';
import { Form } from './form';
import { useDoor } from './use-door';

export function SetupForm({ token }: { token: string }) {
  const door = useDoor('setup');
  return (
    <DoorCard
      title="Create the owner account"
      description="The owner chooses which tools agents get, and decides the calls that need a person. The account is stored in this Gatehouse alone."
    >
      <Form
        place="door"
        act="Create account"
        state={door}
        onSubmit={(values) => door.send({ ...values, token }, () => '/')}
      >
        <NameField />
        <EmailField />
        <NewPasswordField />
      </Form>
    </DoorCard>
  );
}
