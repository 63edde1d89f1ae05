import { query } from '@/app/_server/query';
import { NameForm, PasswordForm } from '@/components/people/account-forms';
import { TwoFactorPanel } from '@/components/people/two-factor-panel';
import { Callout } from '@/components/ui/callout';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Your account' };

export default async function AccountPage() {
  const { name, email, role, hasPassword, twoFactor } = await query('getAccount', {});
  return (
    <div className="flex flex-col gap-6 [&_input]:max-w-md">
      <Panel title="Your account" description={`You are signed in as ${email}, an ${role}.`}>
        <NameForm name={name} />
      </Panel>
      {hasPassword ? (
        <>
          <TwoFactorPanel enabled={twoFactor} />
          <Panel title="Password" description="Changing it signs you out everywhere else.">
            <PasswordForm />
          </Panel>
        </>
      ) : (
        <Callout tone="neutral" title="You use single sign-on">
          Your provider looks after your password and second factor.
        </Callout>
      )}
    </div>
  );
}
