import { AsyncLocalStorage } from 'node:async_hooks';
import { expect, it, vi } from 'vitest';
import { restIdleContexts } from './idle-contexts';

it('leaves a context alone while work is under way, disables it afterwards, and lets it be used again', async () => {
  vi.useFakeTimers();
  const usingContexts = restIdleContexts();
  const storage = new AsyncLocalStorage();
  const disable = vi.spyOn(storage, 'disable');
  const slowly = (store) =>
    usingContexts(() => storage.run(store, () => vi.advanceTimersByTimeAsync(5000).then(() => storage.getStore())));

  expect(await slowly('first')).toBe('first');
  expect(disable).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(5000);
  expect(disable).toHaveBeenCalledOnce();
  expect(await slowly('second')).toBe('second');
});
