import type { ReactNode } from 'react';
import { LocalTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';
import { CallOutcome } from './call-outcome';
import { formatDuration } from './measures';

export type Call = OutputOf<'getCall'>;

function describe(call: Call, { event, by }: Call['timeline'][number]): ReactNode {
  const who = <Untrusted text={by || 'Someone'} className="font-medium" />;
  switch (event) {
    case 'received':
      return <>{who} made the call</>;
    case 'card-opened':
      return 'A card was opened';
    case 'approved':
    case 'declined':
      return (
        <>
          {who} {event} the card
        </>
      );
    case 'finished':
      return (
        <span className="flex flex-wrap items-center gap-x-2">
          The call ended <CallOutcome status={call.status} reason={call.reason} />
        </span>
      );
  }
}

export function CallTimeline({ call }: { call: Call }) {
  return (
    <ol aria-label="Timeline">
      {call.timeline.map((step) => {
        const ms = step.event === 'finished' ? (call.durationMs ?? 0) : Date.parse(step.at) - Date.parse(call.at);
        return (
          <li key={step.event} className="group relative pb-5 pl-6 last:pb-0">
            <span className="absolute top-4.5 -bottom-1 left-1 border-l group-last:hidden" />
            <span className="absolute top-1.5 left-0 size-2.25 rounded-full border-2 border-faint group-last:border-accent group-last:bg-accent" />
            <p>{describe(call, step)}</p>
            <p className="flex flex-wrap justify-between gap-x-3 text-muted text-xs tabular-nums">
              <LocalTime at={step.at} />
              {ms !== 0 && <span>{`${ms < 0 ? '−' : '+'}${formatDuration(Math.abs(ms))}`}</span>}
            </p>
            {step.note && (
              <blockquote className="mt-2 whitespace-pre-wrap rounded-lg bg-sunken px-3 py-2 text-sm">
                <Untrusted text={step.note} />
              </blockquote>
            )}
          </li>
        );
      })}
    </ol>
  );
}
