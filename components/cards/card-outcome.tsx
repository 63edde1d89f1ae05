import { ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { CodeBlock } from '@/components/ui/code-block';
import { Fact, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { LocalTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { CardView, Powers } from './card-view';
import { standingOf } from './card-words';
import { TimeLeft } from './time-left';

/** What came of a card that no longer waits. */
export function CardOutcome({ card, powers }: { card: CardView; powers: Powers }) {
  const { label, detail, tone, icon } = standingOf(card);
  const { id, status, callId, obstacle } = card;
  const withheld = card.outcome === 'withheld';
  const more = powers.browse && callId && status === 'done' && (
    <ButtonLink size="sm" href={withheld ? `/screens/withheld/${callId}` : `/activity/${callId}`}>
      {withheld ? 'See the result' : 'See the call'}
    </ButtonLink>
  );
  return (
    <Callout role="status" tone={tone} icon={icon} title={label} action={more}>
      {detail} {obstacle?.remedy}
      {status === 'approved' && (
        <div className="mt-2 flex flex-col items-start gap-2">
          If the agent has stopped waiting, give it this message:
          <CodeBlock
            className="w-full"
            label="the message for the agent"
            text={`The call is approved. Call gatehouse_resume with ${JSON.stringify({ approvalId: id })}.`}
          />
          <TimeLeft until={card.expiresAt} />
        </div>
      )}
    </Callout>
  );
}

export function CardRecord({ card, powers }: { card: CardView; powers: Powers }) {
  const linked = (href: string, text: string) =>
    powers.browse ? (
      <Link href={href} className="link">
        <Untrusted text={text} />
      </Link>
    ) : (
      <Untrusted text={text} />
    );
  return (
    <Panel>
      <Facts>
        <Fact label="Asked">
          <LocalTime at={card.createdAt} /> by {linked(`/agents/${card.agentId}`, card.agentName)}
        </Fact>
        {card.decidedAt && (
          <Fact label={card.status === 'declined' ? 'Declined' : 'Approved'}>
            <LocalTime at={card.decidedAt} /> by <Untrusted text={card.decidedBy ?? ''} />
          </Fact>
        )}
        {card.note && (
          <Fact label="Note">
            <Untrusted text={card.note} className="whitespace-pre-wrap" />
          </Fact>
        )}
        <Fact label="Connection">{linked(`/connections/${card.connectionId}`, card.connectionLabel)}</Fact>
        <Fact label="Tool">
          <Untrusted mono text={card.toolId} />
        </Fact>
      </Facts>
    </Panel>
  );
}
