import { ShieldCheck } from 'lucide-react';
import type { ConnectionChoice } from '@/components/agents/scope-field';
import { Badge } from '@/components/ui/badge';
import { type Column, Table } from '@/components/ui/table';
import { Untrusted } from '@/components/ui/untrusted';
import { type Person, PersonMenu } from './person-menu';
import { RoleCell } from './role-field';

interface PeopleTableProps {
  people: Person[];
  viewerId: string;
  canManage: boolean;
  connections: ConnectionChoice[];
}

function SignIn({ twoFactor, singleSignOn }: Person) {
  if (!twoFactor && !singleSignOn) return <span className="text-muted">Password only</span>;
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      {twoFactor && (
        <Badge tone="ok" icon={<ShieldCheck />}>
          Two-factor
        </Badge>
      )}
      {singleSignOn && <Badge>Single sign-on</Badge>}
    </span>
  );
}

export function PeopleTable({ people, viewerId, canManage, connections }: PeopleTableProps) {
  const columns: Column<Person>[] = [
    {
      header: 'Person',
      cell: ({ id, name, email }) => (
        <>
          <Untrusted text={name} className="font-medium" /> {id === viewerId && <Badge>You</Badge>}
          <p className="text-muted text-sm">{email}</p>
        </>
      ),
    },
    { header: 'Role', cell: (person) => <RoleCell {...person} /> },
    { header: 'Sign-in', cell: (person) => <SignIn {...person} /> },
    { header: 'Agents', align: 'right', hideOnPhone: true, cell: ({ agents }) => agents },
  ];
  const menu: Column<Person> = {
    header: 'Actions',
    actions: true,
    cell: (person) => <PersonMenu person={person} connections={connections} />,
  };
  return (
    <Table label="People" rows={people} rowKey={({ id }) => id} columns={canManage ? [...columns, menu] : columns} />
  );
}
