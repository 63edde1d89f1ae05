import { forbidden } from 'next/navigation';
import { viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { ImportFlow } from '@/components/import/import-flow';
import { PageHeader } from '@/components/ui/page-header';

export const metadata = { title: 'Import a config' };

export default async function ImportPage() {
  if (!can(await viewer(), 'admin.integrations.manage')) forbidden();
  return (
    <>
      <PageHeader
        title="Import a config"
        description="Bring over the servers that a client already uses. Nothing starts until you connect, and agents get no tool until you pick it."
        back={{ href: '/connections', label: 'Connections' }}
      />
      <ImportFlow />
    </>
  );
}
