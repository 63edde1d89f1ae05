import { Code } from '@/components/ui/code-block';
import { Fact, Facts } from '@/components/ui/facts';
import { formatNumber } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { Untrusted } from '@/components/ui/untrusted';
import { explanations } from '@/lib/policy/classifier/explanations';
import { activityHref } from './activity-href';
import type { Call } from './call-timeline';
import { formatBytes } from './measures';

const verdicts = new Map([...Object.entries(explanations), ['waived', "An owner's waiver let it run without a card."]]);

const ways = new Map([
  ['playground', 'from the playground'],
  ['search', 'through tool search'],
  ['resume', 'resuming a held call'],
  ['task', 'as a task'],
]);

/** Links lead into the log, which outlives an agent or a connection. */
export function CallFacts({ call }: { call: Call }) {
  const { toolId, agentId, connectionId, verdict, via, resultBytes } = call;
  return (
    <Facts>
      {verdict && verdicts.has(verdict) && (
        <Fact label="Verdict">
          {verdicts.get(verdict)} <Code>{verdict}</Code>
        </Fact>
      )}
      <Fact label="Tool">
        <Link href={activityHref({ toolId })} className="link">
          <Untrusted text={toolId || '(no name)'} mono />
        </Link>
      </Fact>
      {connectionId && (
        <Fact label="Connection">
          <Link href={activityHref({ connectionId })} className="link">
            <Untrusted text={connectionId} mono />
          </Link>
        </Fact>
      )}
      <Fact label="Agent">
        <Link href={activityHref({ agentId })} className="link">
          <Untrusted text={call.agentName || agentId} />
        </Link>
        {via && `, ${ways.get(via) ?? via}`}
      </Fact>
      {resultBytes !== null && (
        <Fact label="Result">
          {formatBytes(resultBytes)}. <span className="text-muted">Its text is not logged.</span>
        </Fact>
      )}
      <Fact label="Call id">
        <Code>{call.id}</Code>
      </Fact>
      <Fact label="Log entry">{formatNumber(call.seq)}</Fact>
    </Facts>
  );
}
