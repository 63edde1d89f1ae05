import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { RefreshOnLog } from '@/components/console/live-updates';
import { RulesPanel } from '@/components/rules/rules-panel';
import { schemaPaths } from '@/components/rules/schema-paths';
import { WaiversPanel } from '@/components/rules/waivers-panel';

export const metadata = { title: 'Rules' };

export default async function RulesPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  const [rules, waivers, surface, agents] = await Promise.all([
    query('listRules', { id }),
    query('listWaivers', { id }),
    query('getSurface', { id }),
    query('listAgents', {}),
  ]);
  const tools = surface.tools
    .filter(({ publishedName }) => publishedName !== null)
    .map(({ remoteName, admitted, inputSchema }) => ({ remoteName, admitted, paths: schemaPaths(inputSchema) }));
  const users = agents.items.filter(({ connectionIds }) => connectionIds?.includes(id) ?? true);
  const shared = { connectionId: id, tools, editable };
  return (
    <>
      <RulesPanel {...shared} rules={rules.items} />
      <WaiversPanel
        {...shared}
        waivers={waivers.items}
        agents={users.map((agent) => ({ id: agent.id, name: agent.name }))}
      />
      {waivers.items.length > 0 && <RefreshOnLog />}
    </>
  );
}
