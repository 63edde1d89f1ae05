import { setTimeout as sleep } from 'node:timers/promises';

/** Runs `work` again and again, never twice at once. Returns the way to stop, which waits for a run in progress. */
export function repeat(
  { firstAfterMs, everyMs }: { firstAfterMs: number; everyMs: number },
  work: (stopping: AbortSignal) => Promise<unknown>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const wait = (ms: number) => sleep(ms, true, { signal: stopping.signal, ref: false }).catch(() => false);
  const running = (async () => {
    for (let ms = firstAfterMs; await wait(ms); ms = everyMs) await work(stopping.signal).catch(onError);
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
