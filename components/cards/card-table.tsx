import { Status } from '@/components/ui/badge';
import { RowLink, Table } from '@/components/ui/table';
import { RelativeTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { ApprovalItem } from '@/lib/operations/approvals/approval-item';
import { standingOf } from './card-words';
import { Summary } from './summary';
import { TimeLeft } from './time-left';

export function CardTable({ label, cards }: { label: string; cards: ApprovalItem[] }) {
  return (
    <Table
      label={label}
      rows={cards}
      rowKey={({ id }) => id}
      columns={[
        {
          header: 'Call',
          cell: (card) => (
            <>
              <RowLink href={`/approvals/${card.id}`}>
                <Summary text={card.summary} />
              </RowLink>
              <Untrusted className="block text-muted text-sm" text={`${card.agentName} · ${card.connectionLabel}`} />
            </>
          ),
        },
        {
          header: 'Outcome',
          cell(card) {
            const { label: words, tone, icon } = standingOf(card);
            return (
              <Status tone={tone} icon={icon}>
                {words}
              </Status>
            );
          },
        },
        {
          header: 'When',
          align: 'right',
          className: 'text-muted text-sm',
          cell: (card) =>
            card.status === 'approved' ? (
              <TimeLeft until={card.expiresAt} />
            ) : (
              <RelativeTime at={card.decidedAt ?? card.createdAt} />
            ),
        },
      ]}
    />
  );
}
