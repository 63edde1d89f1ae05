import { Globe, Terminal } from 'lucide-react';
import { Badge } from '@/components/ui/badge';
import { formatNumber } from '@/components/ui/format';
import { type Column, RowLink, Table } from '@/components/ui/table';
import { Untrusted } from '@/components/ui/untrusted';
import { isUnpicked, type ListedConnection } from './connection';
import { ConnectionStatus } from './connection-status';

function Name({ id, label, transport, target, error, status }: ListedConnection) {
  return (
    <div className="flex items-start gap-3">
      <span className="mt-0.5 grid size-9 shrink-0 place-items-center rounded-lg bg-sunken text-muted">
        {transport.type === 'stdio' ? <Terminal /> : <Globe />}
      </span>
      <div className="min-w-0">
        <RowLink href={`/connections/${id}`}>{label}</RowLink>
        <Untrusted text={target} className="line-clamp-1 break-all font-mono text-faint text-xs leading-5" />
        {error && status === 'down' && <Untrusted text={error} className="mt-0.5 line-clamp-2 text-sm text-warn-ink" />}
      </div>
    </div>
  );
}

function Tools(connection: ListedConnection) {
  const { admittedCount, offeredCount, changedCount, awaitingReviewCount, absentCount } = connection;
  const flags = { changed: changedCount, 'to review': awaitingReviewCount, absent: absentCount };
  return (
    <span className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1">
      {isUnpicked(connection) && <Badge tone="accent">None picked yet</Badge>}
      {Object.entries(flags).map(
        ([words, count]) =>
          count > 0 && (
            <Badge key={words} tone="warn">
              {count} {words}
            </Badge>
          ),
      )}
      {offeredCount === 0 ? (
        <span className="text-muted">None offered</span>
      ) : (
        <span>
          <span className="font-medium">{formatNumber(admittedCount)}</span>{' '}
          <span className="text-muted">of {formatNumber(offeredCount)}</span>
        </span>
      )}
    </span>
  );
}

const columns: Column<ListedConnection>[] = [
  { header: 'Connection', cell: Name, className: 'md:w-[55%]' },
  { header: 'Status', cell: ({ status, paused }) => <ConnectionStatus status={status} paused={paused} /> },
  { header: 'Tools admitted', cell: Tools, align: 'right' },
];

export function ConnectionTable({ connections }: { connections: ListedConnection[] }) {
  return <Table label="Connections" columns={columns} rows={connections} rowKey={({ id }) => id} />;
}
