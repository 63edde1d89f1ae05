import { pack } from '@/components/console/packed';
import { Callout } from '@/components/ui/callout';
import { CodeBlock } from '@/components/ui/code-block';
import { formatNumber, plural } from '@/components/ui/format';
import { Pagination } from '@/components/ui/pagination';
import { Panel } from '@/components/ui/panel';
import { clientWarnings, estimateTokens } from '@/lib/client-configs/client-limits';
import type { OutputOf } from '@/lib/operations/perform';
import { ListedTool } from './listed-tool';

const pageSize = 25;

interface AgentViewProps {
  view: OutputOf<'getAgentView'>;
  /** This connection's published names. An agent in search mode lists none of them, and all is shown. */
  names?: ReadonlySet<string>;
  /** The name of the page's first tool. */
  cursor?: string;
}

export function AgentView({ view, names, cursor }: AgentViewProps) {
  const tools = view.tools.filter(({ name }) => names?.has(name) ?? true);
  const start = Math.max(
    0,
    tools.findIndex(({ name }) => name === cursor),
  );
  const page = tools.slice(start, start + pageSize);
  const tokens = view.tools.reduce((sum, tool) => sum + estimateTokens(tool), 0);
  const whole = `Its whole list has ${plural(view.tools.length, 'tool')}, and costs about ${formatNumber(tokens)} tokens.`;
  const range = `These are ${formatNumber(start + 1)} to ${formatNumber(start + page.length)}.`;
  return (
    <>
      {clientWarnings(view.tools).map((warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      {start === 0 && (
        <>
          <Panel title="Instructions" description="Sent when the agent connects.">
            <CodeBlock label="instructions" text={view.instructions} />
          </Panel>
          <Panel title="Status" description="What it is told when it asks why a tool is missing.">
            <CodeBlock label="status" text={view.status} />
          </Panel>
        </>
      )}
      <Panel
        flush
        title={names ? `${plural(tools.length, 'tool')} from this server` : 'Its tools, in search mode'}
        description={tools.length > pageSize ? `${range} ${whole}` : whole}
      >
        {page.length > 0 && (
          <ul className="divide-y">
            {page.map((tool) => (
              <ListedTool key={tool.name} tool={pack(tool)} />
            ))}
          </ul>
        )}
      </Panel>
      <Pagination undated nextCursor={tools[start + pageSize]?.name ?? null} />
    </>
  );
}
