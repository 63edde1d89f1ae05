import { Callout } from '@/components/ui/callout';
import { Fact, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { LocalTime } from '@/components/ui/time';
import { accessWords } from './agent-fields';
import type { Agent } from './agent-status';
import { describeCredential, LastSeen } from './agent-table';
import { describeScope } from './describe-scope';

export function AgentNotice({ agent: { status, holderName, keyHint } }: { agent: Agent }) {
  if (status === 'active') return null;
  if (status === 'paused') return <Callout tone="neutral">Its calls are refused until an owner resumes it.</Callout>;
  return (
    <Callout tone="warn" title="Its calls are refused">
      {holderName
        ? `It acts for ${holderName}, who is no longer an owner.`
        : 'The person or admin token that it acted for is gone.'}{' '}
      {keyHint ? 'An owner can take it over by replacing its key.' : 'Revoke it, and connect the client again.'}
    </Callout>
  );
}

/** `withSettings` is for a reader who is not shown the form. */
export function AgentFacts({ agent, withSettings }: { agent: Agent; withSettings: boolean }) {
  const calls = (
    <Link href={`/activity?agentId=${agent.id}`} className="link text-sm">
      See its calls
    </Link>
  );
  return (
    <Panel title="Details" actions={calls}>
      <Facts>
        <Fact label="Last seen">
          <LastSeen agent={agent} />
        </Fact>
        <Fact label="Acts for">{agent.holderName ?? 'Nobody'}</Fact>
        <Fact label="Credential">{describeCredential(agent)}</Fact>
        <Fact label="Created">
          <LocalTime at={agent.createdAt} />
        </Fact>
        {withSettings && (
          <>
            <Fact label="Connections">{agent.connectionIds?.join(', ') || describeScope(agent.connectionIds)}</Fact>
            <Fact label="Access">{accessWords[agent.access]}</Fact>
            <Fact label="Tool list">{agent.toolMode === 'search' ? 'Search mode' : 'Full list'}</Fact>
            <Fact label="Waits for a decision">{agent.holdSeconds} seconds</Fact>
            <Fact label="Calls a minute">{agent.callsPerMinute ?? 'No limit'}</Fact>
          </>
        )}
      </Facts>
    </Panel>
  );
}
