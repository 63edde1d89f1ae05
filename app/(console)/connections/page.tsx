import { FileUp, Plug, Plus } from 'lucide-react';
import { query, viewer } from '@/app/_server/query';
import { ConnectionTable } from '@/components/connections/connection-table';
import { can } from '@/components/console/can';
import { ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page-header';
import { Panel } from '@/components/ui/panel';
import { Untrusted } from '@/components/ui/untrusted';

export const metadata = { title: 'Connections' };

export default async function ConnectionsPage({
  searchParams,
}: {
  searchParams: Promise<{ signInError?: string | string[] }>;
}) {
  const { signInError } = await searchParams;
  const { items } = await query('listConnections', {});
  const actions = can(await viewer(), 'admin.integrations.manage') && (
    <>
      <ButtonLink href="/connections/import" icon={<FileUp />}>
        Import a config
      </ButtonLink>
      <ButtonLink href="/connections/new" variant="primary" icon={<Plus />}>
        Add a server
      </ButtonLink>
    </>
  );
  return (
    <>
      <PageHeader
        title="Connections"
        description="The MCP servers behind Gatehouse. Agents get only the tools that you pick."
        actions={items.length > 0 && actions}
      />
      {signInError && (
        <Callout
          tone="warn"
          role="alert"
          title="The sign-in did not finish. Open the connection to try again."
          action={
            <ButtonLink size="sm" href="/connections">
              Dismiss
            </ButtonLink>
          }
        >
          <q>
            <Untrusted text={String(signInError).slice(0, 300)} />
          </q>
        </Callout>
      )}
      <Panel flush>
        {items.length > 0 ? (
          <ConnectionTable connections={items.toSorted((a, b) => a.label.localeCompare(b.label))} />
        ) : (
          <EmptyState icon={<Plug />} title="No servers yet" action={actions}>
            {actions
              ? 'Add one by its command or URL, or bring them all over from the config file of your client.'
              : 'An owner can add one.'}
          </EmptyState>
        )}
      </Panel>
    </>
  );
}
