import { Badge } from '@/components/ui/badge';
import { CodeBlock } from '@/components/ui/code-block';
import { Disclosure } from '@/components/ui/disclosure';
import { type Column, Table } from '@/components/ui/table';
import { LocalTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { ChangeItem } from '@/lib/operations/activity/items';

const columns: Column<ChangeItem>[] = [
  {
    header: 'Change',
    className: 'align-top md:w-3/5',
    cell: ({ summary, seq, action, subject, details }) => (
      <Disclosure summary={<Untrusted text={summary} className="font-normal text-base text-ink" />}>
        <CodeBlock
          label={`entry ${seq}`}
          text={JSON.stringify({ entry: seq, action, subject, details: details ?? undefined }, null, 2)}
        />
      </Disclosure>
    ),
  },
  {
    header: 'By',
    className: 'align-top text-sm md:leading-7',
    cell: ({ actorName, actorKind }) => (
      <span>
        <Untrusted text={actorName} /> {actorKind === 'token' && <Badge>Token</Badge>}
      </span>
    ),
  },
  {
    header: 'When',
    align: 'right',
    className: 'align-top text-muted text-sm md:leading-7',
    cell: ({ at }) => <LocalTime at={at} />,
  },
];

export function ChangeTable({ changes }: { changes: ChangeItem[] }) {
  return <Table label="Changes" columns={columns} rows={changes} rowKey={({ seq }) => seq} />;
}
