import { ToolName } from '@/components/activity/tool-name';
import { RowLink, Table } from '@/components/ui/table';
import { RelativeTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import { type KeptResult, KeptStatus } from './kept-status';
import { describeFinding } from './screen-words';

function reason({ findings, screen }: KeptResult) {
  const finding = findings.find((each) => each.screen === (screen ?? 'secrets'));
  return finding && describeFinding(finding);
}

export function WithheldTable({ results }: { results: KeptResult[] }) {
  return (
    <Table
      label="Withheld results"
      rows={results}
      rowKey={({ callId }) => callId}
      columns={[
        {
          header: 'Tool',
          cell: (result) => (
            <>
              <RowLink href={`/screens/withheld/${result.callId}`}>
                <ToolName toolId={result.toolId} />
              </RowLink>
              <p className="text-muted text-sm">{reason(result)}</p>
            </>
          ),
        },
        { header: 'Status', cell: ({ screen, released }) => <KeptStatus screen={screen} released={released} /> },
        { header: 'Agent', cell: ({ agentName }) => <Untrusted text={agentName} /> },
        { header: 'When', align: 'right', cell: ({ at }) => <RelativeTime at={at} /> },
      ]}
    />
  );
}
