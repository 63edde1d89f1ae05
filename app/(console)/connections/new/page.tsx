import { forbidden } from 'next/navigation';
import { query, viewer } from '@/app/_server/query';
import { AddConnection } from '@/components/connections/add-connection';
import { can } from '@/components/console/can';
import { PageHeader } from '@/components/ui/page-header';

export const metadata = { title: 'Add a server' };

export default async function NewConnectionPage() {
  if (!can(await viewer(), 'admin.integrations.manage')) forbidden();
  const { items } = await query('listConnections', {});
  return (
    <>
      <PageHeader
        back={{ href: '/connections', label: 'Connections' }}
        title="Add a server"
        description="Once it is connected you pick its tools. Until then, agents get none of them."
      />
      <AddConnection takenIds={items.map(({ id }) => id)} />
    </>
  );
}
