'use client';

import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { CopyButton } from '@/components/ui/copy-button';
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
      <Callout
        tone="ok"
        role="status"
        title={`Released by ${releasedBy}`}
        action={<CopyButton text={message} label="Copy a message for the agent" />}
      >
        Ask the agent to collect it. The call does not run again, and secrets stay redacted.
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
