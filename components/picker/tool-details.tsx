import { Code } from '@/components/ui/code-block';
import { Fact, Facts } from '@/components/ui/facts';
import { formatNumber } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/untrusted';
import { Findings } from './findings';
import type { Tool } from './picks';
import { ToolInputs } from './tool-inputs';
import { BehaviourBadge, ClaimBadge } from './tool-traits';

export function ToolDetails({ connectionId, tool }: { connectionId: string; tool: Tool }) {
  return (
    <>
      <Findings findings={tool.findings} />
      <Facts>
        {tool.title && (
          <Fact label="Title">
            <Untrusted text={tool.title} />
          </Fact>
        )}
        <Fact label="Description">
          <Untrusted text={tool.description || 'The server gave no description.'} className="whitespace-pre-wrap" />
        </Fact>
        <Fact label="When it is called">
          <BehaviourBadge behaviour={tool.behaviour} />
          <p className="mt-1 text-muted text-sm">{tool.explanation}</p>
        </Fact>
        <Fact label="The server's hint">
          <ClaimBadge tool={tool} />
          <p className="mt-1 text-muted text-sm">Gatehouse cannot check what a server does with a call.</p>
        </Fact>
        {tool.publishedName && (
          <Fact label="Agents know it as">
            <Code>{tool.publishedName}</Code>
          </Fact>
        )}
        <Fact label="Cost">About {formatNumber(tool.tokens)} tokens in every conversation</Fact>
        <Fact label="Inputs">
          <ToolInputs connectionId={connectionId} fingerprint={tool.fingerprint} />
        </Fact>
      </Facts>
    </>
  );
}
