import { AsyncLocalStorage } from 'node:async_hooks';

const idleMs = 1000;

/**
 * Before Node 24, an AsyncLocalStorage that has been used once hooks every promise in the process from then on, and
 * those of Next.js and better-auth cost a fifth of each tool call. So they are disabled while nothing can be using
 * them; their next `run` enables them again. Returns the wrapper for any work that might use one.
 */
export function restIdleContexts(): (work: () => Promise<void> | void) => Promise<void> {
  const used = new Set<AsyncLocalStorage<unknown>>();
  let working = 0;
  const timer = setTimeout(() => {
    if (working > 0) return;
    for (const storage of used) storage.disable();
    used.clear();
  }, idleMs).unref();

  const { run } = AsyncLocalStorage.prototype;
  AsyncLocalStorage.prototype.run = function (this: AsyncLocalStorage<unknown>, ...args: Parameters<typeof run>) {
    used.add(this);
    timer.refresh();
    return run.apply(this, args);
  } as typeof run;

  return async (work) => {
    working++;
    try {
      return await work();
    } finally {
      working--;
      timer.refresh();
    }
  };
}
