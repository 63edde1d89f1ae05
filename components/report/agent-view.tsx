import { Callout } from '@/components/ui/callout';
import { CodeBlock } from '@/components/ui/code-block';
import { Disclosure } from '@/components/ui/disclosure';
import { formatNumber, plural } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Untrusted } from '@/components/ui/untrusted';
import { clientWarnings, estimateTokens } from '@/lib/client-configs/client-limits';
import type { OutputOf } from '@/lib/operations/perform';

const listed = 128;

/** `names` are this connection's published names. An agent in search mode lists none of them, and all is shown. */
export function AgentView({ view, names }: { view: OutputOf<'getAgentView'>; names?: ReadonlySet<string> }) {
  const tools = view.tools.filter(({ name }) => names?.has(name) ?? true);
  const tokens = view.tools.reduce((sum, tool) => sum + estimateTokens(tool), 0);
  const whole = `Its whole list has ${plural(view.tools.length, 'tool')}, and costs about ${formatNumber(tokens)} tokens.`;
  return (
    <>
      {clientWarnings(view.tools).map((warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      <Panel title="Instructions" description="Sent when the agent connects.">
        <CodeBlock label="instructions" text={view.instructions} />
      </Panel>
      <Panel title="Status" description="What it is told when it asks why a tool is missing.">
        <CodeBlock label="status" text={view.status} />
      </Panel>
      <Panel
        flush
        title={names ? `${plural(tools.length, 'tool')} from this server` : 'Its tools, in search mode'}
        description={tools.length > listed ? `${whole} The first ${listed} are shown.` : whole}
      >
        {tools.length > 0 && (
          <ul className="divide-y">
            {tools.slice(0, listed).map((tool) => (
              <li key={tool.name} className="flex flex-col gap-1 px-4 py-3 sm:px-5">
                <Untrusted mono text={tool.name} className="font-semibold" />
                <Untrusted text={tool.description ?? ''} className="whitespace-pre-wrap text-muted text-sm" />
                <Disclosure summary="As it is sent">
                  <CodeBlock label={`entry for ${tool.name}`} text={JSON.stringify(tool, null, 2)} />
                </Disclosure>
              </li>
            ))}
          </ul>
        )}
      </Panel>
    </>
  );
}
