import type { ReactNode } from 'react';
import { query } from '@/app/_server/query';
import { PauseConnectionButton, RefreshButton } from '@/components/connections/connection-actions';
import { ConnectionNotice } from '@/components/connections/connection-notice';
import { ConnectionStatus } from '@/components/connections/connection-status';
import { PageHeader } from '@/components/ui/page-header';
import { Tabs } from '@/components/ui/tabs';
import { type ConnectionPageProps, connectionPage } from './connection-page';

export default async function ConnectionLayout(props: Pick<ConnectionPageProps, 'params'> & { children: ReactNode }) {
  const { id, editable } = await connectionPage(props);
  const connection = await query('getConnection', { id });
  const { label, status, paused, enabled, changedCount } = connection;
  const base = `/connections/${id}`;
  const tabs = [
    { href: base, label: 'Summary' },
    { href: `${base}/tools`, label: 'Tools' },
    { href: `${base}/changes`, label: 'Changed tools', count: changedCount },
    { href: `${base}/report`, label: 'Report' },
    { href: `${base}/rules`, label: 'Rules' },
    ...(editable ? [{ href: `${base}/settings`, label: 'Settings' }] : []),
  ];
  return (
    <>
      <div className="relative flex flex-col sm:gap-3">
        <PageHeader
          back={{ href: '/connections', label: 'Connections' }}
          title={label}
          status={<ConnectionStatus status={status} paused={paused} />}
          actions={
            editable &&
            enabled && (
              <div className="flex gap-2 max-sm:absolute max-sm:-top-1.5 max-sm:right-0">
                {status === 'connected' && <RefreshButton id={id}>List tools again</RefreshButton>}
                <PauseConnectionButton id={id} paused={paused} />
              </div>
            )
          }
        />
        <Tabs label="Connection" tabs={tabs} />
      </div>
      <ConnectionNotice connection={connection} editable={editable} />
      {props.children}
    </>
  );
}
