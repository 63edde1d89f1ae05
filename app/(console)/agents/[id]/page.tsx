import { connectionChoices } from '@/app/_server/connection-choices';
import { query, viewer } from '@/app/_server/query';
import { endpoint } from '@/app/(console)/agents/endpoint';
import { PauseAgent, ReplaceKey, RevokeAgent } from '@/components/agents/agent-actions';
import { AgentFacts, AgentNotice } from '@/components/agents/agent-facts';
import { AgentStatus } from '@/components/agents/agent-status';
import { AgentTools } from '@/components/agents/agent-tools';
import { ClientSetup } from '@/components/agents/client-setup';
import { EditAgent } from '@/components/agents/edit-agent';
import { can } from '@/components/console/can';
import { RefreshOnLog } from '@/components/console/live-updates';
import { PageHeader } from '@/components/ui/page-header';
import { Panel } from '@/components/ui/panel';
import { Untrusted } from '@/components/ui/untrusted';

export const metadata = { title: 'Agent' };

export default async function AgentPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const agent = await query('getAgent', { id });
  const canManage = can(await viewer(), 'admin.integrations.manage');
  const target = canManage && agent.keyHint && (await endpoint());
  return (
    <>
      {!agent.lastSeenAt && <RefreshOnLog />}
      <PageHeader
        title={<Untrusted text={agent.name} />}
        status={<AgentStatus status={agent.status} />}
        back={{ href: '/agents', label: 'Agents' }}
        actions={
          canManage && (
            <>
              <PauseAgent agent={agent} />
              <RevokeAgent agent={agent} />
            </>
          )
        }
      />
      <AgentNotice agent={agent} />
      <div className="grid items-start gap-6 xl:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-6">
          <AgentFacts agent={agent} withSettings={!canManage} />
          {canManage && (
            <Panel title="Settings" description="A change holds from its next call.">
              <EditAgent agent={agent} connections={await connectionChoices()} />
            </Panel>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-6">
          {target && (
            <Panel
              title="Connect a client"
              description="Put the agent’s key in place of YOUR_AGENT_KEY."
              actions={<ReplaceKey agent={agent} endpoint={target} />}
            >
              <ClientSetup endpoint={target} agentKey="YOUR_AGENT_KEY" />
            </Panel>
          )}
          <AgentTools {...(await query('getAgentView', { agentId: id }))} />
        </div>
      </div>
    </>
  );
}
