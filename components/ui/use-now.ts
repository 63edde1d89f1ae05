import { useCallback, useSyncExternalStore } from 'react';

/** The time, to the last whole `stepMs`. It is undefined on the server and while hydrating, so that both agree. */
export function useNow(stepMs: number): number | undefined {
  const subscribe = useCallback(
    (tick: () => void) => {
      const timer = setInterval(tick, stepMs);
      return () => clearInterval(timer);
    },
    [stepMs],
  );
  return useSyncExternalStore(
    subscribe,
    () => Math.floor(Date.now() / stepMs) * stepMs,
    () => undefined,
  );
}
