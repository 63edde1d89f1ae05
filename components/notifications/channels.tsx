import { BellOff } from 'lucide-react';
import { Status } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { type Column, Table } from '@/components/ui/table';
import { notificationKinds } from '@/lib/notifications/notification';
import { AddChannel } from './add-channel';
import { ChannelActions } from './channel-actions';
import { type Channel, kindLabels, typeLabels } from './wording';

const columns: Column<Channel>[] = [
  {
    header: 'Channel',
    cell: ({ name, type, host }) => (
      <div className="wrap-anywhere">
        <p className="font-medium">{name}</p>
        <p className="text-muted text-sm">
          {typeLabels[type]} · <span className="font-mono text-xs">{host}</span>
        </p>
      </div>
    ),
  },
  {
    header: 'Told of',
    cell: ({ kinds }) =>
      kinds.length === notificationKinds.length ? 'Everything' : kinds.map((kind) => kindLabels[kind]).join(', '),
  },
  { header: 'State', cell: ({ enabled }) => (enabled ? <Status tone="ok">On</Status> : <Status>Off</Status>) },
];

const actions: Column<Channel> = {
  header: 'Actions',
  actions: true,
  cell: (channel) => <ChannelActions channel={channel} />,
};

export function Channels({ channels, canManage }: { channels: Channel[]; canManage: boolean }) {
  return (
    <Panel
      flush
      title="Channels"
      description="Each notification holds a link into Gatehouse, and never a call’s arguments."
      actions={canManage && <AddChannel />}
    >
      {channels.length > 0 ? (
        <Table
          label="Channels"
          rows={channels}
          rowKey={({ id }) => id}
          columns={canManage ? [...columns, actions] : columns}
        />
      ) : (
        <EmptyState icon={<BellOff />} title="No channels yet">
          With Slack, email or a webhook, a waiting call reaches you when you are away from this console.
        </EmptyState>
      )}
    </Panel>
  );
}
