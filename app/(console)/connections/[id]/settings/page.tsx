import { forbidden } from 'next/navigation';
import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { PowerButton, SignOutButton } from '@/components/connections/connection-actions';
import { LimitSettings } from '@/components/connections/limit-settings';
import { RemoveConnection } from '@/components/connections/remove-connection';
import { ServerSettings } from '@/components/connections/server-settings';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Connection settings' };

export default async function ConnectionSettingsPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  if (!editable) forbidden();
  const connection = await query('getConnection', { id });
  return (
    <div className="flex max-w-3xl flex-col gap-6">
      <ServerSettings connection={connection} />
      <LimitSettings connection={connection} />
      {connection.signedIn && (
        <Panel
          title="Signed in to the server"
          description="Sign out to forget the tokens, or to change account."
          actions={<SignOutButton id={id} />}
        />
      )}
      {connection.enabled && (
        <Panel
          title="Switch off"
          description="Disconnects from the server. Picks and settings are kept."
          actions={<PowerButton id={id} enabled />}
        />
      )}
      <Panel
        title="Remove"
        description="Deletes its credentials, picks, rules and reports."
        actions={<RemoveConnection size="sm" id={id} label={connection.label} />}
      />
    </div>
  );
}
