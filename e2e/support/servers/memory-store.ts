import type { OAuthStore } from '@/lib/upstream/upstream';

/** An `OAuthStore` that keeps JSON text in memory. Upstreams that share one stand for instances on one database. */
export function memoryStore(): OAuthStore {
  let text: string | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  return {
    load: async () => text && JSON.parse(text),
    async save(state) {
      text = JSON.stringify(state);
    },
    exclusive(work) {
      const result = turn.then(work);
      turn = result.catch(() => {});
      return result;
    },
  };
}
