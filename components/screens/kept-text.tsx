'use client';

import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import type { OutputOf } from '@/lib/operations/perform';
import { MarkedText } from './marked-text';

/** Reading is logged and may show secrets, so it takes a press rather than a visit. */
export function KeptText({ callId, canReveal }: { callId: string; canReveal: boolean }) {
  const { run, pending } = useOperation('revealResult', { refresh: false, toastError: true });
  const [revealed, setRevealed] = useState<OutputOf<'revealResult'>>();

  async function toggle() {
    const answer = revealed ? undefined : await run({ callId });
    setRevealed(answer?.ok ? answer.data : undefined);
  }

  return (
    <Panel
      title="The result"
      description={
        canReveal ? 'As the server sent it, secrets included. Reading it is logged.' : 'Only an owner can read it.'
      }
      actions={
        canReveal && (
          <Button icon={revealed ? <EyeOff /> : <Eye />} pending={pending} onClick={toggle}>
            {revealed ? 'Hide the result' : 'Read the result'}
          </Button>
        )
      }
    >
      {revealed && <MarkedText label="the result" text={revealed.original} findings={revealed.findings} />}
    </Panel>
  );
}
