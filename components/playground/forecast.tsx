import { BellOff, Hand } from 'lucide-react';
import { Summary } from '@/components/cards/summary';
import { Callout } from '@/components/ui/callout';
import type { OutputOf } from '@/lib/operations/perform';
import { callRefusalWording, isCallRefusal } from '@/lib/policy/admission/call-refusals';

const decisions = {
  run: { title: 'It would run without a card', tone: 'ok', icon: undefined },
  card: { title: 'It would wait for a person', tone: 'accent', icon: <Hand /> },
  waived: { title: 'It would run, because a waiver covers it', tone: 'ok', icon: <BellOff /> },
  block: { title: 'It would be blocked', tone: 'warn', icon: undefined },
} as const;

export function Forecast({ forecast }: { forecast: OutputOf<'explainCall'> }) {
  const { decision, summary, explanation, reason, refusalReason } = forecast;
  const refusal = refusalReason && isCallRefusal(refusalReason) ? callRefusalWording[refusalReason] : undefined;
  const { title, tone, icon } = decisions[decision];
  return (
    <div role="status" className="flex flex-col gap-3">
      {refusal && (
        <Callout tone="warn" title="It would be refused">
          {refusal.cause} {refusal.remedy} <code className="whitespace-nowrap text-xs">{refusalReason}</code>
        </Callout>
      )}
      <Callout
        tone={refusal ? 'neutral' : tone}
        icon={icon}
        title={refusal ? `Apart from that, ${title.toLowerCase()}` : title}
      >
        <p className="my-1 text-base text-ink">
          <Summary text={summary} />
        </p>
        <Summary text={explanation} />{' '}
        {decision !== 'block' && <code className="whitespace-nowrap text-xs">{reason}</code>}
      </Callout>
      <p className="text-muted text-sm">Nothing was sent, and nothing was logged.</p>
    </div>
  );
}
