import { type Column, RowLink, Table } from '@/components/ui/table';
import { RelativeTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import { PauseAgent } from './agent-actions';
import { accessWords } from './agent-fields';
import { type Agent, AgentStatus } from './agent-status';
import { describeScope } from './describe-scope';

export const describeCredential = ({ keyHint }: Agent) =>
  keyHint ? `Key ending in ${keyHint}` : 'Signs in through OAuth';

export function LastSeen({ agent }: { agent: Agent }) {
  return agent.lastSeenAt ? (
    <RelativeTime at={agent.lastSeenAt} />
  ) : (
    <span className="whitespace-nowrap text-muted">No calls yet</span>
  );
}

const columns: Column<Agent>[] = [
  {
    header: 'Agent',
    cell: (agent) => (
      <>
        <RowLink href={`/agents/${agent.id}`}>
          <Untrusted text={agent.name} />
        </RowLink>
        <p className="text-muted text-sm">{describeCredential(agent)}</p>
      </>
    ),
  },
  { header: 'Status', cell: ({ status }) => <AgentStatus status={status} /> },
  { header: 'Connections', cell: ({ connectionIds }) => describeScope(connectionIds), className: 'md:min-w-36' },
  { header: 'Access', cell: ({ access }) => accessWords[access], className: 'whitespace-nowrap' },
  { header: 'Last seen', cell: (agent) => <LastSeen agent={agent} /> },
];

const pause: Column<Agent> = {
  header: 'Actions',
  actions: true,
  cell: (agent) => <PauseAgent agent={agent} size="sm" />,
};

export function AgentTable({ agents, canManage }: { agents: Agent[]; canManage: boolean }) {
  return (
    <Table label="Agents" rows={agents} rowKey={({ id }) => id} columns={canManage ? [...columns, pause] : columns} />
  );
}
