import { CallOutcome } from '@/components/activity/call-outcome';
import { LongText } from '@/components/cards/long-text';
import { Badge } from '@/components/ui/badge';
import { Button, ButtonLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import type { CallState, Reply } from './use-call';

/** The answer, word for word as the agent gets it. */
export function ReplyView({ reply: { content, isError, outcome }, call }: { reply: Reply; call: CallState }) {
  const { status, reason, callId } = outcome;
  const text = content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
  const images = content.flatMap((block, position) => (block.type === 'image' ? { ...block, position } : []));
  const stalled = call.card?.status === 'approved' && ['refused', 'failed', 'pending'].includes(status);
  return (
    <Panel>
      <div className="flex flex-col gap-2">
        <div role="status" className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <CallOutcome status={status} reason={isError ? 'tool-error' : reason} />
          {reason && status !== 'ran' && <Badge className="font-mono!">{reason}</Badge>}
          <span className="ml-auto text-muted text-sm">What the agent gets</span>
        </div>
        <div>
          <LongText key={text} label="the answer" grammar="answer" text={text} />
        </div>
        {images.map(({ data, mimeType, position }) => (
          // biome-ignore lint/performance/noImgElement: inline data of no known size
          <img
            key={position}
            alt="Sent by the server"
            src={`data:${mimeType};base64,${data}`}
            className="max-h-96 self-start rounded-lg border"
          />
        ))}
        <div className="mt-1 -mb-1.5 flex flex-wrap gap-2 empty:hidden">
          {status === 'withheld' && (
            <>
              <ButtonLink size="sm" target="_blank" href={`/screens/withheld/${callId}`}>
                Read it, and release it
              </ButtonLink>
              <Button size="sm" pending={call.pending} onClick={call.collect}>
                Collect the result
              </Button>
            </>
          )}
          {stalled && (
            <Button size="sm" pending={call.pending} onClick={call.resume}>
              Resume again
            </Button>
          )}
          {status !== 'running' && (
            <ButtonLink size="sm" variant="ghost" className="first:-ml-2.5" href={`/activity/${callId}`}>
              See it in Activity
            </ButtonLink>
          )}
        </div>
      </div>
    </Panel>
  );
}
