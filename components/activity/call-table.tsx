import { plural } from '@/components/ui/format';
import { type Column, RowLink, Table } from '@/components/ui/table';
import { LocalTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { CallItem } from '@/lib/operations/activity/items';
import { CallOutcome } from './call-outcome';
import { explainOutcome } from './explain-outcome';
import { formatDuration } from './measures';
import { ToolName } from './tool-name';

const previewChars = 120;

function ArgumentsPreview({ json }: { json: string }) {
  return (
    <p className="truncate text-muted text-xs">
      {json === '{}' ? (
        'No arguments'
      ) : (
        <Untrusted className="font-mono" text={json.slice(0, previewChars).toWellFormed()} />
      )}
    </p>
  );
}

function Outcome({ call }: { call: CallItem }) {
  const note = explainOutcome(call)?.cause ?? (call.findings.length > 0 && plural(call.findings.length, 'finding'));
  return (
    <div className="min-w-0">
      <CallOutcome status={call.status} reason={call.reason} />
      {note && <p className="line-clamp-2 text-muted text-xs">{note}</p>}
    </div>
  );
}

const columns: Column<CallItem>[] = [
  {
    header: 'Call',
    className: 'md:w-[38%] md:max-w-0',
    cell: (call) => (
      <>
        <RowLink href={`/activity/${call.id}`} className="block truncate">
          <ToolName toolId={call.toolId} />
        </RowLink>
        <ArgumentsPreview json={JSON.stringify(call.arguments)} />
      </>
    ),
  },
  { header: 'Outcome', className: 'md:w-[28%] md:max-w-0', cell: (call) => <Outcome call={call} /> },
  {
    header: 'Agent',
    className: 'text-sm md:w-[16%] md:max-w-0 md:truncate',
    cell: ({ agentName }) => <Untrusted text={agentName} />,
  },
  {
    header: 'Took',
    align: 'right',
    hideOnPhone: true,
    className: 'text-muted text-sm',
    cell: ({ durationMs }) => durationMs !== null && formatDuration(durationMs),
  },
  { header: 'When', align: 'right', className: 'text-muted text-sm', cell: ({ at }) => <LocalTime at={at} /> },
];

export function CallTable({ calls }: { calls: CallItem[] }) {
  return <Table label="Calls" columns={columns} rows={calls} rowKey={({ seq }) => seq} />;
}
