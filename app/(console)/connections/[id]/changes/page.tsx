import { Pin } from 'lucide-react';
import { query } from '@/app/_server/query';
import { type ConnectionPageProps, connectionPage } from '@/app/(console)/connections/[id]/connection-page';
import { ChangedTool } from '@/components/connections/changed-tool';
import { diffLooks } from '@/components/connections/word-diff';
import { pack } from '@/components/console/packed';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Changed tools' };

export default async function ChangesPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  const { items } = await query('listChangedTools', { id });
  if (items.length === 0) {
    return (
      <Panel flush>
        <EmptyState icon={<Pin />} title="No tool has changed">
          Each tool is pinned as it was when you picked it. If the server changes one, agents lose it until you have
          reviewed the difference here.
        </EmptyState>
      </Panel>
    );
  }
  return (
    <>
      <p className="max-w-3xl text-muted">
        The server changed these after you picked them, so agents cannot use them until you decide. What it removed is{' '}
        <del className={diffLooks.removed}>struck through</del>, and what it added is{' '}
        <ins className={diffLooks.added}>underlined</ins>.
      </p>
      {items.map((change) => (
        <ChangedTool key={change.remoteName} connectionId={id} change={pack(change)} editable={editable} />
      ))}
    </>
  );
}
