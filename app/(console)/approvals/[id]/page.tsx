import { ChevronLeft } from 'lucide-react';
import { query, viewer } from '@/app/_server/query';
import { Card } from '@/components/cards/card';
import { CardOutcome, CardRecord } from '@/components/cards/card-outcome';
import { toCardView } from '@/components/cards/card-view';
import { Decision } from '@/components/cards/decision';
import { powersOf } from '@/components/cards/powers';
import { ButtonLink } from '@/components/ui/button';
import { plural } from '@/components/ui/format';

export const metadata = { title: 'Card' };

export default async function CardPage({ params }: { params: Promise<{ id: string }> }) {
  const [item, attention] = await Promise.all([
    query('getApproval', { id: (await params).id }),
    query('getAttention', {}),
  ]);
  const card = toCardView(item);
  const powers = powersOf(await viewer());
  const waiting = card.status === 'pending';
  const others = attention.pendingCards - Number(waiting);
  return (
    <div className="flex max-w-3xl flex-col gap-4">
      <ButtonLink
        href="/approvals"
        variant="ghost"
        size="sm"
        icon={<ChevronLeft />}
        className="-my-2 -ml-2.5 self-start"
      >
        Approvals{others > 0 && `: ${plural(others, 'more is', 'more are')} waiting`}
      </ButtonLink>
      {!(waiting && powers.decide) && <CardOutcome card={card} powers={powers} />}
      <Card card={card} waiting={waiting} alone>
        {waiting && powers.decide && (
          <div className="sticky bottom-14 border-t bg-surface lg:bottom-0">
            <Decision card={card} powers={powers} />
          </div>
        )}
      </Card>
      <CardRecord card={card} powers={powers} />
    </div>
  );
}
