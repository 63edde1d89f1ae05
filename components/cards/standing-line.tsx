import { Status } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import { Untrusted } from '@/components/ui/untrusted';
import type { CardView } from './card-view';
import { standingOf } from './card-words';

export function StandingLine({ card }: { card: CardView }) {
  const { label, detail, tone, icon } = standingOf(card);
  const { decidedBy, status } = card;
  return (
    <div role="status" className="min-w-0">
      <Status tone={tone} icon={icon}>
        {label}
      </Status>
      {status === 'approved' && (
        <Link href={`/approvals/${card.id}`} className="link ml-3 align-middle text-sm">
          Tell the agent
        </Link>
      )}
      <p className="line-clamp-2 text-muted text-sm @2xl:line-clamp-1">
        {decidedBy && <Untrusted text={`${status === 'declined' ? 'By' : 'Approved by'} ${decidedBy}. `} />}
        {detail}
      </p>
    </div>
  );
}
