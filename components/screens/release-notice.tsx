'use client';

import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { CodeBlock } from '@/components/ui/code-block';
import type { KeptResult } from './kept-status';

export function ReleaseNotice({ result, canRelease }: { result: KeptResult; canRelease: boolean }) {
  const { run, pending } = useOperation('releaseResult', { toastError: true });
  const { callId, screen, released, releasedBy } = result;
  if (screen === null) {
    return (
      <Callout title="The agent got this result with its secrets redacted">
        The call changed something, and a server may show a new key only once, so the original is kept for you.
      </Callout>
    );
  }
  if (released) {
    const message = `The result was released. Call gatehouse_fetch_result with ${JSON.stringify({ callId })}.`;
    return (
      <Callout tone="ok" role="status" title={`Released by ${releasedBy}`}>
        Give the agent this message. The call does not run again, and secrets stay redacted.
        <CodeBlock className="mt-2" label="the message for the agent" text={message} />
      </Callout>
    );
  }
  return (
    <Callout
      tone="warn"
      title="The call ran, and the agent has not seen its result"
      action={
        canRelease && (
          <Button variant="primary" pending={pending} onClick={() => run({ callId })}>
            Release to the agent
          </Button>
        )
      }
    >
      Release it if it is harmless. The agent can then collect it, with any secrets still redacted.
    </Callout>
  );
}
