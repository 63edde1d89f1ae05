'use client';

import { KeyRound, Pause, Play, Power, PowerOff, RefreshCw } from 'lucide-react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { plural } from '@/components/ui/format';
import { toast } from '@/components/ui/toast';

export function RefreshButton({ id, children }: { id: string; children: string }) {
  const { run, pending } = useOperation('refreshConnection', { toastError: true });

  async function refresh() {
    const answer = await run({ id });
    if (!answer.ok) return;
    const { status, admitted, refused } = answer.data;
    if (status === 'connected') toast.success(`The server offers ${plural(admitted.length + refused.length, 'tool')}`);
    else toast.error('Gatehouse still cannot reach the server');
  }

  return (
    <Button size="sm" icon={<RefreshCw />} pending={pending} onClick={refresh}>
      {children}
    </Button>
  );
}

export function SignInButton({ id }: { id: string }) {
  const { run, pending } = useOperation('beginConnectionSignIn', { toastError: true, refresh: false });

  async function signIn() {
    const answer = await run({ id });
    if (answer.ok) location.assign(answer.data.url);
  }

  return (
    <Button size="sm" variant="primary" icon={<KeyRound />} pending={pending} onClick={signIn}>
      Sign in
    </Button>
  );
}

export function SignOutButton({ id }: { id: string }) {
  const { run, pending } = useOperation('signOutConnection', { toastError: true, success: 'Signed out of the server' });
  return (
    <Button size="sm" pending={pending} onClick={() => run({ id })}>
      Sign out
    </Button>
  );
}

export function PauseConnectionButton({ id, paused }: { id: string; paused: boolean }) {
  const { run, pending } = useOperation('updateConnection', { toastError: true });
  return (
    <Button
      size="sm"
      icon={paused ? <Play /> : <Pause />}
      pending={pending}
      onClick={() => run({ id, paused: !paused })}
    >
      {paused ? 'Resume' : 'Pause'}
    </Button>
  );
}

export function PowerButton({ id, enabled }: { id: string; enabled: boolean }) {
  const { run, pending } = useOperation('updateConnection', { toastError: true });
  return (
    <Button
      size="sm"
      icon={enabled ? <PowerOff /> : <Power />}
      pending={pending}
      onClick={() => run({ id, enabled: !enabled })}
    >
      {enabled ? 'Switch off' : 'Switch on'}
    </Button>
  );
}
