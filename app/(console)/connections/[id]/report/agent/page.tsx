import { Bot } from 'lucide-react';
import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { AgentSelect } from '@/components/report/agent-select';
import { AgentView } from '@/components/report/agent-view';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'What an agent sees' };

export default async function AgentViewPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  const { agent: wanted, cursor } = await props.searchParams;
  const { items: agents } = await query('listAgents', {});
  const agent = agents.find((each) => each.id === wanted) ?? agents[0];
  if (!agent) {
    return (
      <Panel flush>
        <EmptyState
          icon={<Bot />}
          title="There is no agent yet"
          action={
            editable && (
              <ButtonLink variant="primary" href="/agents/new">
                Create an agent
              </ButtonLink>
            )
          }
        >
          Once there is one, this page shows word for word what Gatehouse tells it.
        </EmptyState>
      </Panel>
    );
  }
  const [view, { admitted }] = await Promise.all([
    query('getAgentView', { agentId: agent.id }),
    query('getReport', { id }),
  ]);
  const names = new Set(admitted.map(({ publishedName }) => publishedName));
  return (
    <>
      <AgentSelect agents={agents.map(({ id, name }) => ({ id, name }))} shownId={agent.id} />
      <AgentView view={view} cursor={cursor} names={agent.toolMode === 'search' ? undefined : names} />
    </>
  );
}
