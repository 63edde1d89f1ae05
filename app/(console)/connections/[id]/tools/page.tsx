import { Wrench } from 'lucide-react';
import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { pack } from '@/components/console/packed';
import { ToolPicker } from '@/components/picker/tool-picker';
import { ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Tools' };

export default async function ToolsPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  const [surface, rules] = await Promise.all([query('getSurface', { id }), query('listRules', { id })]);
  if (surface.tools.length > 0) {
    const needsAgent =
      editable && surface.tools.some(({ admitted }) => admitted) && (await query('listAgents', {})).items.length === 0;
    return (
      <>
        {needsAgent && (
          <Callout
            title="Next, connect an agent"
            action={
              <ButtonLink size="sm" variant="primary" href="/agents/new">
                Create an agent
              </ButtonLink>
            }
          >
            An agent is a key for one client, such as Claude Code or Cursor. It gets the tools that you picked.
          </Callout>
        )}
        <ToolPicker
          connectionId={id}
          surface={pack(surface)}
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
