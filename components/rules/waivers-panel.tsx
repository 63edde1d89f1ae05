'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { type Column, Table } from '@/components/ui/table';
import { RelativeTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';
import { waiverKinds } from './rule-words';
import { WaiverDialog, type WaiverSubjects } from './waiver-dialog';

type Waiver = OutputOf<'listWaivers'>['items'][number];

const columns: Column<Waiver>[] = [
  {
    header: 'Tool and agent',
    cell: ({ remoteName, agentName }) => (
      <>
        <Untrusted mono text={remoteName} className="font-medium" />
        <Untrusted text={agentName} className="block text-muted text-sm" />
      </>
    ),
  },
  {
    header: 'Covers',
    cell: ({ category, conditions, when }) => (
      <Untrusted text={`${waiverKinds[category]}${conditions.length > 0 ? `, when ${when}` : ''}`} />
    ),
  },
  {
    header: 'Used today',
    align: 'right',
    cell: ({ usesToday, dailyLimit }) =>
      `${formatNumber(usesToday)}${dailyLimit ? ` of ${formatNumber(dailyLimit)}` : ''}`,
  },
  { header: 'Ends', align: 'right', cell: ({ expiresAt }) => (expiresAt ? <RelativeTime at={expiresAt} /> : 'No end') },
];

function EndButton({ connectionId, waiver }: { connectionId: string; waiver: Waiver }) {
  const { run, pending } = useOperation('removeWaiver', { success: 'The waiver has ended', toastError: true });
  return (
    <Button
      size="sm"
      pending={pending}
      aria-label={`End the waiver for ${waiver.remoteName}`}
      onClick={() => run({ id: connectionId, waiverId: waiver.id })}
    >
      End
    </Button>
  );
}

export function WaiversPanel({
  waivers,
  editable,
  ...subjects
}: WaiverSubjects & { waivers: Waiver[]; editable: boolean }) {
  const [adding, setAdding] = useState(false);
  const actions: Column<Waiver> = {
    header: 'Actions',
    actions: true,
    cell: (waiver) => <EndButton connectionId={subjects.connectionId} waiver={waiver} />,
  };
  return (
    <Panel
      flush
      title="Waivers"
      description="Let one agent go without some cards of one tool. None covers a deletion or a change of access."
      actions={
        editable && (
          <Button size="sm" icon={<Plus />} disabled={subjects.tools.length === 0} onClick={() => setAdding(true)}>
            Add a waiver
          </Button>
        )
      }
    >
      {waivers.length > 0 ? (
        <Table
          label="Waivers"
          rows={waivers}
          rowKey={({ id }) => id}
          columns={editable ? [...columns, actions] : columns}
        />
      ) : (
        <p className="px-4 py-5 text-muted sm:px-5">
          No waivers. The easiest place to give one is a card that keeps coming back: choose “Stop asking” on it.
        </p>
      )}
      {adding && <WaiverDialog {...subjects} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
