'use client';

import { CirclePause, Pause, Play } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { useOperation } from './use-operation';

export function PauseButton({ paused }: { paused: boolean }) {
  const { run, pending } = useOperation('setPaused', { toastError: true });
  return (
    <Button size="sm" pending={pending} icon={paused ? <Play /> : <Pause />} onClick={() => run({ paused: !paused })}>
      {paused ? 'Resume everything' : 'Pause everything'}
    </Button>
  );
}

export function PausedBanner({ canResume }: { canResume: boolean }) {
  return (
    <Callout
      tone="warn"
      role="status"
      icon={<CirclePause />}
      title="Everything is paused"
      action={canResume && <PauseButton paused />}
    >
      Every call from every agent is refused until an owner resumes.
    </Callout>
  );
}
