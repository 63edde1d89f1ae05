import { connectionChoices } from '@/app/_server/connection-choices';
import { endpoint } from '@/app/(console)/agents/endpoint';
import { NewAgent } from '@/components/agents/new-agent';
import { PageHeader } from '@/components/ui/page-header';

export const metadata = { title: 'New agent' };

export default async function NewAgentPage() {
  return (
    <>
      <PageHeader
        title="New agent"
        description="One for each client, so that you can tell them apart and stop one alone."
        back={{ href: '/agents', label: 'Agents' }}
      />
      <NewAgent endpoint={await endpoint()} connections={await connectionChoices()} />
    </>
  );
}
