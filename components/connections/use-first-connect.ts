import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import { perform } from '@/components/console/perform';
import type { InputOf } from '@/lib/operations/perform';

/** Adds a connection and goes on to its next step. One that fails is kept, so a second try edits it. */
export function useFirstConnect() {
  const router = useRouter();
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<{ cause: string; stderr?: string }>();
  const [added, setAdded] = useState(false);
  const triedTransport = useRef<string>(undefined);

  async function attempt(input: InputOf<'createConnection'>) {
    const transport = JSON.stringify(input.transport);
    const saved = await perform(added ? 'updateConnection' : 'createConnection', input);
    if (!saved.ok) return saved;
    setAdded(true);
    const unchanged = transport === triedTransport.current;
    triedTransport.current = transport;
    return unchanged ? perform('refreshConnection', { id: input.id }) : saved;
  }

  async function connect(input: InputOf<'createConnection'>) {
    setPending(true);
    setFailure(undefined);
    const answer = await attempt(input);
    if (!answer.ok) setFailure({ cause: answer.error.message });
    else if (answer.data.status === 'down') {
      const details = await perform('getConnection', { id: input.id });
      setFailure({
        cause: answer.data.error ?? 'The server did not answer.',
        stderr: details.ok ? details.data.stderr : undefined,
      });
    } else return router.push(`/connections/${input.id}${answer.data.status === 'connected' ? '/tools' : ''}`);
    setPending(false);
  }

  return { connect, pending, failure, added };
}
