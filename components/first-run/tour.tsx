'use client';

import { Lightbulb, Play } from 'lucide-react';
import { CallView } from '@/components/playground/call-view';
import { useCall } from '@/components/playground/use-call';
import { Button } from '@/components/ui/button';
import { firstStop, type TourStop, tour } from './sample-shop';
import { Step } from './step';

interface TourProps {
  agentId: string;
  refreshedAt: number;
  /** The card that the first stop has already opened. */
  firstCardId?: string;
}

function Stop({ stop, number, agentId, refreshedAt, firstCardId }: TourProps & { stop: TourStop; number: number }) {
  const call = useCall(agentId, refreshedAt, stop === firstStop ? firstCardId : undefined);
  const done = call.reply !== undefined && call.reply.outcome.status !== 'pending';
  const begun = Boolean(call.card || call.reply || call.pending || call.error);
  return (
    <Step
      number={number}
      title={stop.title}
      about={stop.about}
      state={done ? 'done' : begun ? 'next' : 'later'}
      action={
        (done || !call.card) && (
          <Button size="sm" icon={<Play />} pending={call.pending} onClick={() => call.start(stop.tool, stop.args)}>
            {done ? 'Again' : stop.act}
          </Button>
        )
      }
    >
      {begun && (
        <>
          <CallView call={call} />
          {done && (
            <p className="flex gap-2">
              <Lightbulb className="mt-0.75 text-accent-ink" />
              {stop.lesson}
            </p>
          )}
        </>
      )}
    </Step>
  );
}

export function Tour(props: TourProps) {
  return (
    <ol className="divide-y border-y max-sm:-mx-4 sm:*:px-0">
      {tour.map((stop, index) => (
        <Stop key={stop.title} stop={stop} number={index + 1} {...props} />
      ))}
    </ol>
  );
}
