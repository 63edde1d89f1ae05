import { CirclePause, KeyRound, PowerOff } from 'lucide-react';
import { ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Spinner } from '@/components/ui/spinner';
import { Untrusted } from '@/components/ui/untrusted';
import { refusalWording } from '@/lib/policy/admission/refusals';
import type { Connection } from './connection';
import { PowerButton, RefreshButton, SignInButton } from './connection-actions';

/** Why agents cannot use a connection just now, with the way out. */
export function ConnectionNotice({
  connection: { id, status, error, paused },
  editable,
}: {
  connection: Connection;
  editable: boolean;
}) {
  switch (status) {
    case 'connected':
      if (error && !paused) {
        return (
          <Callout tone="warn" icon={<KeyRound />} title={error} action={editable && <SignInButton id={id} />}>
            Sign in again to grant it. The other tools work meanwhile.
          </Callout>
        );
      }
      return (
        paused && (
          <Callout tone="warn" icon={<CirclePause />} title="This connection is paused.">
            The server keeps running, and every call to it is refused until an owner resumes it.
          </Callout>
        )
      );
    case 'connecting':
      return <Callout tone="neutral" icon={<Spinner />} title={refusalWording['connection-connecting'].cause} />;
    case 'off':
      return (
        <Callout
          tone="neutral"
          icon={<PowerOff />}
          title="This connection is switched off."
          action={editable && <PowerButton id={id} enabled={false} />}
        >
          Its picks and settings are kept.
        </Callout>
      );
    case 'needs-sign-in':
      return (
        <Callout
          tone="warn"
          icon={<KeyRound />}
          title={refusalWording['connection-needs-sign-in'].cause}
          action={editable && <SignInButton id={id} />}
        >
          <Untrusted text={error ?? 'Agents will use its tools as the account that you sign in with.'} />
        </Callout>
      );
    case 'down':
      return (
        <Callout
          tone="warn"
          title={refusalWording['connection-down'].cause}
          action={
            editable && (
              <>
                {/* Older servers take a sign-in without saying so. */}
                {error?.includes('HTTP 401') && <SignInButton id={id} />}
                <ButtonLink size="sm" href={`/connections/${id}/settings`}>
                  Edit the server
                </ButtonLink>
                <RefreshButton id={id}>Try now</RefreshButton>
              </>
            )
          }
        >
          {error && <Untrusted text={error} />}
        </Callout>
      );
  }
}
