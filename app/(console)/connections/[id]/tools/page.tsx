import { Wrench } from 'lucide-react';
import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { isUnpicked } from '@/components/connections/connection';
import { pack } from '@/components/console/packed';
import { toTool } from '@/components/picker/tool';
import { ToolPicker } from '@/components/picker/tool-picker';
import { ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Tools' };

/** Shown until some agent may use this connection. After an import, other servers wait for their picks too. */
async function NextStep({ id }: { id: string }) {
  const { items: agents } = await query('listAgents', {});
  if (agents.some(({ connectionIds }) => connectionIds?.includes(id) ?? true)) return null;
  const { items: connections } = await query('listConnections', {});
  const unpicked = connections.find(isUnpicked);
  return (
    <Callout
      title="Next, connect an agent"
      action={
        <>
          {unpicked && (
            <ButtonLink size="sm" href={`/connections/${unpicked.id}/tools`}>
              Pick for the next server
            </ButtonLink>
          )}
          <ButtonLink size="sm" variant="primary" href="/agents/new">
            Create an agent
          </ButtonLink>
        </>
      }
    >
      An agent is a key for one client, such as Claude Code or Cursor. None may use this server yet.
    </Callout>
  );
}

export default async function ToolsPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  const [surface, rules] = await Promise.all([query('getSurface', { id }), query('listRules', { id })]);
  if (surface.tools.length > 0) {
    return (
      <>
        {editable && surface.tools.some(({ admitted }) => admitted) && <NextStep id={id} />}
        <ToolPicker
          connectionId={id}
          surface={pack({ ...surface, tools: surface.tools.map(toTool) })}
          ruled={rules.items.map(({ remoteName }) => remoteName)}
          editable={editable}
        />
      </>
    );
  }
  return (
    <Panel flush>
      <EmptyState icon={<Wrench />} title={surface.listedAt ? 'This server offers no tools' : 'No tools to show yet'}>
        {surface.listedAt
          ? 'Some servers offer tools only once they have a key or a folder. Check its settings against its instructions.'
          : 'They appear here as soon as Gatehouse has connected to the server.'}
      </EmptyState>
    </Panel>
  );
}
