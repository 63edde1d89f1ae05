'use client';

import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { type Column, Table } from '@/components/ui/table';
import { RelativeTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';
import { RoleCell } from './role-field';

type Token = OutputOf<'listAdminTokens'>['items'][number];

function Revoke({ id, name }: Token) {
  const { run } = useOperation('revokeAdminToken', { success: `Revoked ${name}` });
  return (
    <Confirm
      danger
      title={`Revoke ${name}?`}
      description="It stops working at once, and so do the agents that it created. This cannot be undone."
      trigger={
        <Button size="sm" variant="danger-outline" aria-label={`Revoke ${name}`}>
          Revoke
        </Button>
      }
      act="Revoke token"
      onConfirm={() => run({ id })}
    />
  );
}

const columns: Column<Token>[] = [
  {
    header: 'Token',
    cell: ({ name, keyHint }) => (
      <>
        <Untrusted text={name} className="font-medium" />
        <p className="text-muted text-sm">Ends in {keyHint}</p>
      </>
    ),
  },
  { header: 'Role', cell: (token) => <RoleCell {...token} /> },
  { header: 'Made by', cell: ({ sponsorName }) => sponsorName ?? 'Built-in owner' },
  { header: 'Created', cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
];

const revoke: Column<Token> = { header: 'Actions', actions: true, cell: (token) => <Revoke {...token} /> };

export function AdminTokenTable({ tokens, canManage }: { tokens: Token[]; canManage: boolean }) {
  return (
    <Table
      label="Admin tokens"
      rows={tokens}
      rowKey={({ id }) => id}
      columns={canManage ? [...columns, revoke] : columns}
    />
  );
}
