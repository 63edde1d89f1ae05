import { Store } from 'lucide-react';
import { query } from '@/app/_server/query';
import { firstStop, isSampleAgent, sampleShopId } from '@/components/first-run/sample-shop';
import { SampleShopButton } from '@/components/first-run/sample-shop-button';
import { Tour } from '@/components/first-run/tour';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page-header';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Sample shop' };

/** The tour goes on with its own deletion only, never with a card that a real client opened. */
async function firstCardId(agentId: string) {
  const { items } = await query('listApprovals', { agentId, limit: 10 });
  const open = items.filter(({ status }) => status === 'pending' || status === 'approved');
  return open.find(({ toolId, arguments: args }) => toolId === firstStop.tool && args.sql === firstStop.args.sql)?.id;
}

export default async function SampleShopPage() {
  const [agents, connections] = await Promise.all([query('listAgents', {}), query('listConnections', {})]);
  const agent = connections.items.some(({ id }) => id === sampleShopId) ? agents.items.find(isSampleAgent) : undefined;
  return (
    <div className="flex max-w-3xl flex-col gap-6">
      <PageHeader
        back={{ href: '/playground', label: 'Playground' }}
        title="The sample shop"
        description="Five real calls through Gatehouse, to a shop whose data is made up."
      />
      {agent ? (
        <>
          <Tour key={agent.id} agentId={agent.id} firstCardId={await firstCardId(agent.id)} refreshedAt={Date.now()} />
          <Panel
            title="Now with a server of your own"
            description="You can remove the shop under Connections."
            actions={
              <>
                <ButtonLink href={`/playground?agent=${agent.id}&connection=${sampleShopId}`}>
                  Try other calls
                </ButtonLink>
                <ButtonLink variant="primary" href="/connections/new">
                  Add a server
                </ButtonLink>
              </>
            }
          />
        </>
      ) : (
        <Panel flush>
          <EmptyState icon={<Store />} title="The shop is not set up" action={<SampleShopButton primary />}>
            It runs on this machine, and needs no account.
          </EmptyState>
        </Panel>
      )}
    </div>
  );
}
