'use client';

import { KeyRound, Pause, Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import type { Agent } from './agent-status';
import { ClientSetup, type Endpoint } from './client-setup';
import { ShownOnce } from './shown-once';

export function PauseAgent({ agent: { id, name, paused }, size }: { agent: Agent; size?: 'sm' }) {
  const { run, pending } = useOperation('updateAgent', { toastError: true });
  const act = paused ? 'Resume' : 'Pause';
  return (
    <Button
      size={size}
      icon={paused ? <Play /> : <Pause />}
      aria-label={`${act} ${name}`}
      pending={pending}
      onClick={() => run({ id, paused: !paused })}
    >
      {act}
    </Button>
  );
}

export function RevokeAgent({ agent }: { agent: Agent }) {
  const router = useRouter();
  const { run } = useOperation('revokeAgent', { success: `Revoked ${agent.name}`, refresh: false });

  async function revoke() {
    const answer = await run({ id: agent.id });
    if (answer.ok) router.replace('/agents');
    return answer;
  }

  return (
    <Confirm
      danger
      title={`Revoke ${agent.name}?`}
      description="It loses access at once, and this cannot be undone. Its calls stay in the log."
      trigger={<Button variant="danger-outline">Revoke</Button>}
      act="Revoke agent"
      onConfirm={revoke}
    />
  );
}

export function ReplaceKey({ agent, endpoint }: { agent: Agent; endpoint: Endpoint }) {
  const { run } = useOperation('rotateAgentKey');
  const [key, setKey] = useState<string>();

  async function replace() {
    const answer = await run({ id: agent.id });
    if (answer.ok) setKey(answer.data.key);
    return answer;
  }

  return (
    <>
      <Confirm
        title={`Replace the key of ${agent.name}?`}
        description="The present key stops working at once, so its client needs the new one. From then on the agent acts for you."
        trigger={<Button icon={<KeyRound />}>Replace key</Button>}
        act="Replace key"
        onConfirm={replace}
      />
      {key && (
        <Dialog wide open onOpenChange={() => setKey(undefined)} title={`The new key of ${agent.name}`}>
          <ShownOnce label="agent key" text={key} />
          <ClientSetup endpoint={endpoint} agentKey={key} />
          <DialogActions cancel="Done" />
        </Dialog>
      )}
    </>
  );
}
