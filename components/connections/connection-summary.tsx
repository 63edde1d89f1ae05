import { activityHref } from '@/components/activity/activity-href';
import { Status } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Code, CodeBlock } from '@/components/ui/code-block';
import { Fact, Facts } from '@/components/ui/facts';
import { formatNumber, plural } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { RelativeTime } from '@/components/ui/time';
import { toolId } from '@/lib/policy/admission/tool-id';
import { type Connection, isUnpicked } from './connection';

const kinds = { stdio: 'A command on this machine', http: 'Streamable HTTP', sse: 'SSE' };

function Counts({ id, admittedCount, offeredCount, changedCount, absentCount }: Connection) {
  const counts = [
    { label: 'Admitted', count: admittedCount, page: 'tools?show=on' },
    { label: 'Offered', count: offeredCount, page: 'tools' },
    { label: 'Changed', count: changedCount, page: 'changes', warns: true },
    { label: 'Picked but absent', count: absentCount, page: 'report', warns: true },
  ];
  return (
    <ul aria-label="Tools" className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {counts.map(({ label, count, page, warns }) => (
        <li key={label}>
          <Link
            href={`/connections/${id}/${page}`}
            className="block rounded-xl border bg-surface px-4 py-3 shadow-xs hover:border-line-strong sm:px-5"
          >
            <span className="block text-muted text-sm">{label}</span>
            <span className="flex items-center justify-between gap-2">
              <span className="font-semibold text-2xl tabular-nums">{formatNumber(count)}</span>
              {warns && count > 0 && <Status tone="warn">Review</Status>}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function ConnectionSummary({ connection, editable }: { connection: Connection; editable: boolean }) {
  const { id, status, transport, target, perAgent, listedAt, since, stderr, offeredCount } = connection;
  const output = stderr && (
    <Panel title="Server output" description="The end of what it wrote to stderr, with secrets masked.">
      <CodeBlock label="server output" text={stderr} />
    </Panel>
  );
  return (
    <>
      {editable && isUnpicked(connection) && (
        <Callout
          title="Agents get nothing from this server yet"
          action={
            <ButtonLink size="sm" variant="primary" href={`/connections/${id}/tools`}>
              Pick tools
            </ButtonLink>
          }
        >
          It offers {plural(offeredCount, 'tool')}. Each stays off until you pick it.
        </Callout>
      )}
      {status === 'down' && output}
      {listedAt && <Counts {...connection} />}
      <Panel
        title="Server"
        actions={
          <Link href={activityHref({ connectionId: id })} className="link text-sm">
            See its calls
          </Link>
        }
      >
        <Facts>
          <Fact label={transport.type === 'stdio' ? 'Command' : 'URL'}>
            <Code>{target}</Code>
          </Fact>
          <Fact label="Reached by">
            {kinds[transport.type]}, {perAgent ? 'one for each agent' : 'shared by all agents'}
          </Fact>
          <Fact label="Tool names start with">
            <Code>{toolId(id, '')}</Code>
          </Fact>
          {since && (
            <Fact label="Status changed">
              <RelativeTime at={since} />
            </Fact>
          )}
          <Fact label="Tools last listed">{listedAt ? <RelativeTime at={listedAt} /> : 'Never'}</Fact>
        </Facts>
      </Panel>
      {status !== 'down' && output}
    </>
  );
}
