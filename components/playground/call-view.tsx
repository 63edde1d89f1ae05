import { QueuedCard } from '@/components/cards/queued-card';
import { ErrorNote } from '@/components/ui/callout';
import { Progress } from '@/components/ui/progress';
import { ReplyView } from './reply-view';
import type { CallState } from './use-call';

// Only owners reach the playground.
const powers = { decide: true, waive: true, browse: true };

/** A call as it goes: its card, if it gets one, and its answer. */
export function CallView({ call }: { call: CallState }) {
  const { card, reply, pending, error } = call;
  // The card stands for a pending answer, unless it was approved and the call still could not leave.
  const answered = reply && (reply.outcome.status !== 'pending' || (card?.status === 'approved' && !pending));
  return (
    <>
      <ErrorNote>{error}</ErrorNote>
      {card && <QueuedCard key={card.id} card={card} now={card} powers={powers} />}
      {pending && !answered && (
        <div className="flex flex-col gap-2 text-muted text-sm">
          <Progress label="Waiting for the server" />
          Waiting for the server. A first call can take some seconds.
        </div>
      )}
      {answered && <ReplyView reply={reply} call={call} />}
    </>
  );
}
