import { Callout } from '@/components/ui/callout';
import { CodeBlock } from '@/components/ui/code-block';
import { Disclosure } from '@/components/ui/disclosure';
import { formatNumber, plural } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Untrusted } from '@/components/ui/untrusted';
import { clientWarnings, estimateTokens } from '@/lib/client-configs/client-limits';
import type { OutputOf } from '@/lib/operations/perform';

const shown = 12;

/** The tool list as this agent gets it, and what it costs in the model's context. */
export function AgentTools({ instructions, tools }: OutputOf<'getAgentView'>) {
  const costs = tools
    .map((tool) => ({ name: tool.name, tokens: estimateTokens(tool) }))
    .sort((a, b) => b.tokens - a.tokens);
  const total = costs.reduce((sum, { tokens }) => sum + tokens, 0);
  return (
    <Panel
      title="What this agent sees"
      description={`${plural(tools.length, 'tool')}, Gatehouse’s own included. The list costs about ${plural(total, 'token')} in each conversation.`}
    >
      <div className="flex flex-col gap-3">
        {clientWarnings(tools).map((warning) => (
          <Callout key={warning} tone="warn">
            {warning}
          </Callout>
        ))}
        <Disclosure summary={costs.length > shown ? `The ${shown} costliest tools` : 'Tools, costliest first'} open>
          <ul className="divide-y">
            {costs.slice(0, shown).map(({ name, tokens }) => (
              <li key={name} className="flex items-baseline justify-between gap-4 py-1.5">
                <Untrusted mono text={name} />
                <span className="shrink-0 text-muted text-sm tabular-nums">{formatNumber(tokens)} tokens</span>
              </li>
            ))}
          </ul>
        </Disclosure>
        <Disclosure summary="All tool names">
          <CodeBlock label="tool names" text={tools.map(({ name }) => name).join('\n')} />
        </Disclosure>
        <Disclosure summary="Instructions, word for word">
          <CodeBlock label="instructions" text={instructions} />
        </Disclosure>
      </div>
    </Panel>
  );
}
