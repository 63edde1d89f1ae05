import { CirclePause, KeyRound, PowerOff } from 'lucide-react';
import { Status } from '@/components/ui/badge';
import { Spinner } from '@/components/ui/spinner';
import type { ConnectionStatus as State } from '@/lib/catalog/catalog';

const looks = {
  connected: { tone: 'ok', label: 'Connected', icon: undefined },
  connecting: { tone: 'neutral', label: 'Connecting', icon: <Spinner /> },
  down: { tone: 'warn', label: 'Down', icon: undefined },
  off: { tone: 'neutral', label: 'Switched off', icon: <PowerOff /> },
  'needs-sign-in': { tone: 'warn', label: 'Needs sign-in', icon: <KeyRound /> },
  paused: { tone: 'warn', label: 'Paused', icon: <CirclePause /> },
} as const;

export function ConnectionStatus({ status, paused }: { status: State; paused: boolean }) {
  const { tone, icon, label } = looks[paused && status !== 'off' ? 'paused' : status];
  return (
    <Status tone={tone} icon={icon}>
      {label}
    </Status>
  );
}
