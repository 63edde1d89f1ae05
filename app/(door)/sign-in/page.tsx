import { redirect } from 'next/navigation';
import { type DoorPageProps, doorState } from '@/app/(door)/door-state';
import { localPath } from '@/components/door/local-path';
import { SignInForm } from '@/components/door/sign-in-form';
import { Callout } from '@/components/ui/callout';

export const metadata = { title: 'Sign in' };

// The code comes from the address bar, so it only chooses among these and is never shown.
function singleSignOnProblem(code: unknown): string {
  if (code === 'signup_disabled')
    return 'Nobody here has the email address that your provider gave. Ask an owner to invite it.';
  if (code === 'account_not_linked') {
    return 'Your provider has not verified your email address, or it belongs to another of its users. Ask an owner for help.';
  }
  return 'Single sign-on did not go through. Try again; if it keeps failing, the cause is in Gatehouse’s log.';
}

export default async function SignInPage({ searchParams }: DoorPageProps) {
  const { next, error } = await searchParams;
  const { hasOwner, singleSignOn, person } = await doorState();
  if (person) redirect(localPath(next));
  return (
    <>
      {!hasOwner && (
        <Callout title="This Gatehouse has no owner yet">
          To create one, open the set-up link that Gatehouse printed in its terminal when it started.
        </Callout>
      )}
      <SignInForm
        next={localPath(next)}
        singleSignOn={singleSignOn}
        problem={error ? singleSignOnProblem(error) : undefined}
      />
    </>
  );
}
