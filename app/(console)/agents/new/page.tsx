import { connectionChoices } from '@/app/_server/connection-choices';
import { endpoint } from '@/app/(console)/agents/endpoint';
import { NewAgent } from '@/components/agents/new-agent';
import { PageHeader } from '@/components/ui/page-header';

export const metadata = { title: 'Create an agent' };

export default async function NewAgentPage() {
  return (
    <>
      <PageHeader
        title="Create an agent"
        description="One for each client, so that you can tell them apart and stop one alone."
        back={{ href: '/agents', label: 'Agents' }}
      />
      <NewAgent endpoint={await endpoint()} connections={await connectionChoices()} />
    </>
  );
}
