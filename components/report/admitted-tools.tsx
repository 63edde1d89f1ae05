import { BehaviourBadge } from '@/components/picker/tool-traits';
import { Badge } from '@/components/ui/badge';
import { formatNumber } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { type Column, Table } from '@/components/ui/table';
import { Untrusted } from '@/components/ui/untrusted';
import type { Report } from '@/lib/policy/admission/report';

type Admitted = Report['admitted'][number];

const listed = 25;

const columns: Column<Admitted>[] = [
  {
    header: 'Tool',
    cell: ({ remoteName, publishedName }) => (
      <>
        <Untrusted mono text={remoteName} className="font-medium" />
        <span className="block font-mono text-faint text-xs">{publishedName}</span>
      </>
    ),
  },
  {
    header: 'Access',
    cell: ({ readOnly }) => (readOnly ? 'Read only' : 'Read and write'),
    className: 'whitespace-nowrap',
  },
  { header: 'When it is called', cell: ({ behaviour }) => <BehaviourBadge behaviour={behaviour} /> },
  {
    header: 'Inputs named like a write',
    cell: ({ writeShapedInputs }) =>
      writeShapedInputs.length ? (
        <Untrusted mono text={writeShapedInputs.join(', ')} />
      ) : (
        <span className="text-faint">None</span>
      ),
  },
];

export function AdmittedTools({ id, admitted }: { id: string; admitted: Admitted[] }) {
  return (
    <Panel
      flush
      title={
        <span className="flex items-center gap-2">
          Admitted <Badge tone={admitted.length ? 'ok' : 'neutral'}>{formatNumber(admitted.length)}</Badge>
        </span>
      }
      description={
        admitted.length
          ? 'Agents get these tools, exactly as they were when you picked them.'
          : 'Agents get nothing from this server.'
      }
      footer={
        admitted.length > listed && (
          <Link href={`/connections/${id}/tools?show=on`} className="link text-sm">
            See them all in the picker
          </Link>
        )
      }
    >
      {admitted.length > 0 && (
        <Table
          label="Admitted tools"
          columns={columns}
          rows={admitted.slice(0, listed)}
          rowKey={({ toolId }) => toolId}
        />
      )}
    </Panel>
  );
}
