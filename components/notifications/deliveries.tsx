import { Clock, Inbox } from 'lucide-react';
import { Status } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { type Column, Table } from '@/components/ui/table';
import { RelativeTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';

type Delivery = OutputOf<'listDeliveries'>['items'][number];

function outcome({ status, error, nextAttemptAt }: Delivery) {
  if (status === 'sent') return <Status tone="ok">Sent</Status>;
  if (!nextAttemptAt) return <Status tone="warn">Failed</Status>;
  if (!error) return <Status icon={<Clock />}>Sending</Status>;
  return (
    <Status tone="warn" icon={<Clock />}>
      Next try <RelativeTime at={nextAttemptAt} />
    </Status>
  );
}

const columns: Column<Delivery>[] = [
  {
    header: 'Notification',
    cell: ({ title, error }) => (
      <>
        <Untrusted text={title} />
        {error && <p className="wrap-anywhere text-muted text-sm">{error}</p>}
      </>
    ),
  },
  { header: 'Channel', cell: ({ channelName }) => <span className="wrap-anywhere">{channelName}</span> },
  { header: 'Outcome', cell: outcome },
  { header: 'When', align: 'right', cell: ({ at }) => <RelativeTime at={at} /> },
];

export function Deliveries({ deliveries }: { deliveries: Delivery[] }) {
  return (
    <Panel
      flush
      title="Recent deliveries"
      description="One that fails is tried again for nearly three hours. A test is tried once."
    >
      {deliveries.length > 0 ? (
        <Table label="Recent deliveries" rows={deliveries} rowKey={({ id }) => id} columns={columns} />
      ) : (
        <EmptyState icon={<Inbox />} title="Nothing sent yet">
          Test a channel to see that it works.
        </EmptyState>
      )}
    </Panel>
  );
}
