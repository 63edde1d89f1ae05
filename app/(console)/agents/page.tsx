import { Bot, Plus } from 'lucide-react';
import { query, viewer } from '@/app/_server/query';
import { AgentTable } from '@/components/agents/agent-table';
import { OauthHint } from '@/components/agents/oauth-hint';
import { can } from '@/components/console/can';
import { RefreshOnLog } from '@/components/console/live-updates';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page-header';
import { Panel } from '@/components/ui/panel';
import { mcpUrl } from './endpoint';

export const metadata = { title: 'Agents' };

export default async function AgentsPage() {
  const { items } = await query('listAgents', {});
  const canManage = can(await viewer(), 'admin.integrations.manage');
  const create = canManage && (
    <ButtonLink variant="primary" icon={<Plus />} href="/agents/new">
      Create an agent
    </ButtonLink>
  );
  return (
    <>
      <RefreshOnLog />
      <PageHeader
        title="Agents"
        description="The clients that call tools through Gatehouse."
        actions={items.length > 0 && create}
      />
      <Panel flush>
        {items.length > 0 ? (
          <AgentTable agents={items} canManage={canManage} />
        ) : (
          <EmptyState icon={<Bot />} title="No agents yet" action={create}>
            {canManage
              ? 'Create one for each client, such as Claude Code or Cursor. It gets a key of its own, and set-up text to paste.'
              : 'An owner can create one for each client.'}
          </EmptyState>
        )}
      </Panel>
      {canManage && <OauthHint url={mcpUrl()} />}
    </>
  );
}
