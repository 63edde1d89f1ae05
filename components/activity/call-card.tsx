import { Summary } from '@/components/cards/summary';
import { ButtonLink } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import type { ApprovalItem } from '@/lib/operations/approvals/approval-item';

const standings: Record<ApprovalItem['status'], string> = {
  pending: 'It is waiting for a person.',
  approved: 'Approved, not run yet.',
  claimed: 'Approved, and running now.',
  done: 'Approved, and used.',
  declined: 'Declined.',
  expired: 'It expired unused.',
  void: 'It no longer stands.',
};

export function CallCard({ card, callId }: { card: ApprovalItem; callId: string }) {
  return (
    <Panel
      title="Its card"
      actions={
        <ButtonLink size="sm" href={`/approvals/${card.id}`}>
          Open the card
        </ButtonLink>
      }
    >
      <p className="font-medium">
        <Summary text={card.summary} />
      </p>
      <p className="text-muted text-sm">
        {standings[card.status]}{' '}
        {card.callId && card.callId !== callId && (
          <Link href={`/activity/${card.callId}`} className="link">
            See the call that ran on it
          </Link>
        )}
      </p>
    </Panel>
  );
}
