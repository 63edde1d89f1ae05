'use client';

import { useRouter } from 'next/navigation';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';

export function RemoveConnection({ id, label, size }: { id: string; label: string; size?: 'sm' }) {
  const router = useRouter();
  const { run } = useOperation('removeConnection', { success: `Removed ${label}`, refresh: false });

  async function remove() {
    const answer = await run({ id });
    if (answer.ok) router.replace('/connections');
    return answer;
  }

  return (
    <Confirm
      danger
      title={`Remove ${label}?`}
      description="Agents lose its tools at once. Its credentials, picks, rules and reports are deleted, and that cannot be undone. Its calls stay in the log."
      act="Remove connection"
      onConfirm={remove}
      trigger={
        <Button variant="danger-outline" size={size}>
          Remove
        </Button>
      }
    />
  );
}
