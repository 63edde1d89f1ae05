import { KeyRound } from 'lucide-react';
import { connectionChoices } from '@/app/_server/connection-choices';
import { query, viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { AdminTokenTable } from '@/components/people/admin-token-table';
import { CreateAdminToken } from '@/components/people/create-admin-token';
import { CodeBlock } from '@/components/ui/code-block';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { consoleRuntime } from '@/lib/server/console-runtime';

export const metadata = { title: 'Admin tokens' };

export default async function AdminTokensPage() {
  const { items } = await query('listAdminTokens', {});
  const canManage = can(await viewer(), 'admin.people.manage');
  const reference = (
    <a href="/api/v1/openapi.json" className="link text-sm">
      OpenAPI document
    </a>
  );
  return (
    <>
      <Panel
        flush
        title="Admin tokens"
        description="For scripts and monitoring. A token ends when the person who made it stops being an owner."
        actions={canManage && <CreateAdminToken connections={await connectionChoices()} />}
      >
        {items.length > 0 ? (
          <AdminTokenTable tokens={items} canManage={canManage} />
        ) : (
          <EmptyState icon={<KeyRound />} title="No admin tokens">
            Make one when a script needs the API. Agents have keys of their own, on the Agents page.
          </EmptyState>
        )}
      </Panel>
      <Panel title="Using a token" description="The API can do everything that the console can." actions={reference}>
        <CodeBlock
          label="example request"
          text={`curl -H "Authorization: Bearer $TOKEN" ${consoleRuntime().publicUrl}/api/v1/account`}
        />
      </Panel>
    </>
  );
}
