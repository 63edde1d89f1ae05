'use client';

import { roleWords } from '@/components/people/role-words';
import type { Role } from '@/lib/policy/admission/authorize';
import { CheckingLink, DeadLink, DoorCard } from './door-card';
import { EmailField, NameField, NewPasswordField } from './fields';
import { Form } from './form';
import { type SingleSignOn, SingleSignOnButton } from './single-sign-on-button';
import { useDoor, useDoorAnswer } from './use-door';

export function InvitationForm({ token, singleSignOn }: { token: string; singleSignOn?: SingleSignOn }) {
  const invitation = useDoorAnswer<{ email: string; role: Role }>('invitation/read', 'token', token);
  const door = useDoor('invitation/accept');
  if (!invitation) return <CheckingLink />;
  if (!invitation.ok) return <DeadLink message={invitation.error.message} />;

  const { email, role } = invitation.data;
  return (
    <DoorCard title={`Join as an ${role}`} description={roleWords[role].description}>
      {singleSignOn && <SingleSignOnButton {...singleSignOn} next="/" />}
      <Form
        place="door"
        act="Create account"
        state={door}
        onSubmit={(values) => door.send({ ...values, token }, () => '/')}
      >
        <EmailField fixed={email} />
        <NameField />
        <NewPasswordField />
      </Form>
    </DoorCard>
  );
}
