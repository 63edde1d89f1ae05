'use client';

import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';

export function DropGrantButton({ id, remoteName, children }: { id: string; remoteName: string; children: string }) {
  const { run, pending } = useOperation('changeGrant', { toastError: true });
  return (
    <Button
      size="sm"
      pending={pending}
      aria-label={`${children}: ${remoteName}`}
      onClick={() => run({ id, remoteName, access: 'off' })}
    >
      {children}
    </Button>
  );
}
