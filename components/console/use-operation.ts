import { useRouter } from 'next/navigation';
import { useState, useTransition } from 'react';
import { toast } from '@/components/ui/toast';
import type { InputOf, OperationName } from '@/lib/operations/perform';
import { perform } from './perform';

interface Options {
  /** Shown as a toast when it worked. */
  success?: string;
  /** Shows a failure as a toast, for a menu item or a switch that has no place for `error`. */
  toastError?: boolean;
  /** False for an operation that changes nothing. */
  refresh?: boolean;
}

/** Runs an operation from a control. It stays `pending` until the page shows the outcome. */
export function useOperation<Name extends OperationName>(
  name: Name,
  { success, toastError, refresh = true }: Options = {},
) {
  const router = useRouter();
  // Plain state, not an async transition: React would hold every live refresh back until a slow operation ended.
  const [running, setRunning] = useState(0);
  const [refreshing, startRefresh] = useTransition();
  const [error, setError] = useState<string>();

  async function run(input: InputOf<Name>) {
    setError(undefined);
    setRunning((count) => count + 1);
    const answer = await perform(name, input);
    setRunning((count) => count - 1);
    if (answer.ok) {
      if (success) toast.success(success);
      if (refresh) startRefresh(() => router.refresh());
    } else {
      setError(answer.error.message);
      if (toastError) toast.error(answer.error.message);
    }
    return answer;
  }

  return { run, pending: running > 0 || refreshing, error, clearError: () => setError(undefined) };
}
