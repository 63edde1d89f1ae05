import { FlaskConical } from 'lucide-react';
import { query } from '@/app/_server/query';
import { SampleShopButton } from '@/components/first-run/sample-shop-button';
import { CallForm } from '@/components/playground/call-form';
import { CallTarget } from '@/components/playground/call-target';
import { schemaFields } from '@/components/playground/schema-fields';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page-header';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Playground' };

const lacks = {
  connection: { title: 'No server to call yet', href: '/connections/new', act: 'Add a server' },
  agent: { title: 'No agent to call as yet', href: '/agents/new', act: 'Create an agent' },
  tool: { title: 'No tool to call here', href: '/connections', act: 'See the connections' },
};

function Lack({ what }: { what: keyof typeof lacks }) {
  const { title, href, act } = lacks[what];
  return (
    <Panel flush>
      <EmptyState
        icon={<FlaskConical />}
        title={title}
        action={
          <ButtonLink variant="primary" href={href}>
            {act}
          </ButtonLink>
        }
      >
        The playground needs an agent, and a server that offers tools. The sample shop brings both.
      </EmptyState>
    </Panel>
  );
}

type Asked = { agent?: string; connection?: string; tool?: string };

async function Playground({ asked }: { asked: Asked }) {
  const [{ items: agents }, { items: connections }] = await Promise.all([
    query('listAgents', {}),
    query('listConnections', {}),
  ]);
  const mayUse = ({ connectionIds }: (typeof agents)[number], id = '') => connectionIds?.includes(id) ?? true;
  const agent =
    agents.find(({ id }) => id === asked.agent) ?? agents.find((each) => mayUse(each, asked.connection)) ?? agents[0];
  if (!agent) return <Lack what={connections.length > 0 ? 'agent' : 'connection'} />;
  const connection =
    connections.find(({ id }) => id === asked.connection) ??
    connections.find(({ id, admittedCount }) => admittedCount > 0 && mayUse(agent, id)) ??
    connections[0];
  if (!connection) return <Lack what="connection" />;

  const tools = (await query('getSurface', { id: connection.id })).tools.filter(({ publishedName }) => publishedName);
  const tool =
    tools.find(({ remoteName }) => remoteName === asked.tool) ?? tools.find(({ admitted }) => admitted) ?? tools[0];
  return (
    <>
      <CallTarget
        agents={agents.map(({ id, name }) => ({ id, label: name }))}
        connections={connections.map(({ id, label }) => ({
          id,
          label: mayUse(agent, id) ? label : `${label} (not for this agent)`,
        }))}
        tools={tools.map(({ remoteName, admitted }) => ({ remoteName, admitted }))}
        chosen={{ agent: agent.id, connection: connection.id, tool: tool?.remoteName ?? '' }}
      />
      {tool?.publishedName ? (
        <CallForm
          key={tool.publishedName}
          agentId={agent.id}
          connectionId={connection.id}
          tool={{
            remoteName: tool.remoteName,
            publishedName: tool.publishedName,
            description: tool.description,
            fields: schemaFields(tool.inputSchema),
          }}
          refreshedAt={Date.now()}
        />
      ) : (
        <Lack what="tool" />
      )}
    </>
  );
}

export default async function PlaygroundPage({ searchParams }: { searchParams: Promise<Asked> }) {
  return (
    <>
      <PageHeader
        title="Playground"
        description="Call a tool as an agent would, or only ask what would happen."
        actions={<SampleShopButton />}
      />
      <Playground asked={await searchParams} />
    </>
  );
}
