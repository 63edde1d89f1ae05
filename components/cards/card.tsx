import clsx from 'clsx';
import { Bot, FileText, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Status } from '@/components/ui/badge';
import { Callout } from '@/components/ui/callout';
import { Code } from '@/components/ui/code-block';
import { formatNumber } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { RelativeTime } from '@/components/ui/time';
import { tones } from '@/components/ui/tone';
import { Untrusted } from '@/components/ui/untrusted';
import { CardArguments } from './card-arguments';
import type { CardView } from './card-view';
import { kindOf } from './card-words';
import { Summary } from './summary';
import { TimeLeft } from './time-left';

interface CardProps {
  card: CardView;
  /** Whether it waits for a person. In a list it may stop waiting while `card` stays as it was. */
  waiting: boolean;
  /** On its own page the headline heads the page, and links nowhere. */
  alone?: boolean;
  /** Its last row: the buttons, or what came of it. */
  children: ReactNode;
}

export function Card({ card, waiting, alone, children }: CardProps) {
  const { id, irreversible, obstacle, repeatOf, argumentsJson } = card;
  const kind = kindOf(card);
  const look = tones[waiting ? kind.tone : 'neutral'];
  const Heading = alone ? 'h1' : 'h2';
  const headline = <Summary text={card.summary} />;
  return (
    <article
      aria-label={card.summary}
      className={clsx(
        '@container min-w-0 overflow-clip rounded-xl border bg-surface shadow-xs',
        waiting && irreversible && 'border-danger/60',
      )}
    >
      <div className={clsx('flex h-10 items-center justify-between gap-3 px-4 sm:px-5', look.soft)}>
        <Status tone={waiting ? kind.tone : 'neutral'} icon={kind.icon}>
          {irreversible && waiting ? 'Cannot be undone' : kind.label}
        </Status>
        {waiting ? (
          <TimeLeft until={card.expiresAt} />
        ) : (
          <RelativeTime at={card.createdAt} className="text-muted text-sm" />
        )}
      </div>
      <div className="flex flex-col gap-4 p-4 sm:p-5">
        <div className="flex flex-col gap-1.5">
          <Heading className="text-pretty font-semibold text-xl">
            {alone ? (
              headline
            ) : (
              <Link
                href={`/approvals/${id}`}
                className="rounded-xs decoration-line-strong underline-offset-4 hover:underline"
              >
                {headline}
              </Link>
            )}
          </Heading>
          <p className="text-muted">
            <Bot className="mr-1.5 inline align-[-0.2em]" />
            <Untrusted text={card.agentName} className="font-medium text-ink" />{' '}
            {card.status === 'pending' ? 'asks' : 'asked'} to run <Code>{card.remoteName}</Code> on{' '}
            <Untrusted text={card.connectionLabel} className="font-medium text-ink" />
          </p>
          <p className="text-muted text-sm">
            Why it was held: <Summary text={card.explanation} />
          </p>
        </div>
        {repeatOf && (
          <Callout tone="warn" icon={<History />} title="One just like it already ran">
            The same agent, tool and arguments. Approving runs it a second time.{' '}
            <Link href={`/approvals/${repeatOf}`} className="link">
              See the earlier card
            </Link>
          </Callout>
        )}
        {obstacle && card.status === 'pending' && (
          <Callout tone="warn" title="It would not run now, even if approved">
            {obstacle.cause} {obstacle.remedy}
          </Callout>
        )}
        {argumentsJson === null ? (
          <Callout tone="neutral" icon={<FileText />}>
            The arguments run to {formatNumber(card.argumentChars)} characters. Open the card to read them.
          </Callout>
        ) : (
          <CardArguments card={card} json={argumentsJson} />
        )}
      </div>
      {children}
    </article>
  );
}
