'use client';

import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { type Column, Table } from '@/components/ui/table';
import { RelativeTime } from '@/components/ui/time';
import type { OutputOf } from '@/lib/operations/perform';
import { RoleCell } from './role-field';

type Invitation = OutputOf<'listInvitations'>['items'][number];

function Withdraw({ id, email }: Invitation) {
  const { run, pending } = useOperation('withdrawInvitation', { success: 'Invitation withdrawn', toastError: true });
  return (
    <Button size="sm" aria-label={`Withdraw the invitation of ${email}`} pending={pending} onClick={() => run({ id })}>
      Withdraw
    </Button>
  );
}

const columns: Column<Invitation>[] = [
  { header: 'Email', cell: ({ email }) => email, className: 'font-medium' },
  { header: 'Role', cell: (invitation) => <RoleCell {...invitation} /> },
  { header: 'Expires', cell: ({ expiresAt }) => <RelativeTime at={expiresAt} /> },
];

const withdraw: Column<Invitation> = { header: 'Actions', actions: true, cell: (row) => <Withdraw {...row} /> };

export function InvitationTable({ invitations, canManage }: { invitations: Invitation[]; canManage: boolean }) {
  return (
    <Table
      label="Open invitations"
      rows={invitations}
      rowKey={({ id }) => id}
      columns={canManage ? [...columns, withdraw] : columns}
    />
  );
}
