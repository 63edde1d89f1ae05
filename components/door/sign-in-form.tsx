'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Code } from '@/components/ui/code-block';
import { Disclosure } from '@/components/ui/disclosure';
import { DoorCard } from './door-card';
import { CodeField, EmailField, PasswordField } from './fields';
import { Form } from './form';
import { type SingleSignOn, SingleSignOnButton } from './single-sign-on-button';
import { useDoor } from './use-door';

interface SignInFormProps {
  next: string;
  singleSignOn?: SingleSignOn;
  /** Why single sign-on has just failed. */
  problem?: string;
}

function SecondFactor({ next, onBack }: { next: string; onBack(): void }) {
  const door = useDoor('sign-in/code');
  return (
    <DoorCard title="Enter your code" description="Your account is protected by two-factor sign-in.">
      <Form
        place="door"
        act="Verify"
        state={door}
        onSubmit={(values) => door.send(values, () => next)}
        beside={
          <Button variant="ghost" onClick={onBack}>
            Start again
          </Button>
        }
      >
        <CodeField hint="The six digits in your authenticator app, or one of your backup codes." />
      </Form>
    </DoorCard>
  );
}

export function SignInForm({ next, singleSignOn, problem }: SignInFormProps) {
  const door = useDoor<{ twoFactorRedirect?: boolean }>('sign-in/email');
  const [needsCode, setNeedsCode] = useState(false);
  if (needsCode) return <SecondFactor next={next} onBack={() => setNeedsCode(false)} />;

  async function signIn(values: object) {
    const answer = await door.send(values, ({ twoFactorRedirect }) => (twoFactorRedirect ? undefined : next));
    setNeedsCode(answer.ok && answer.data.twoFactorRedirect === true);
  }

  return (
    <DoorCard title="Sign in">
      <ErrorNote>{problem}</ErrorNote>
      {singleSignOn && <SingleSignOnButton {...singleSignOn} next={next} />}
      <Form place="door" act="Sign in" state={door} onSubmit={signIn}>
        <EmailField />
        <PasswordField />
      </Form>
      <Disclosure summary="Locked out?">
        <p className="text-muted text-sm">
          Ask an owner for a reset link. Or, on the machine that runs Gatehouse, run{' '}
          <Code>{'gatehouse reset-password <email>'}</Code>.
        </p>
      </Disclosure>
    </DoorCard>
  );
}
